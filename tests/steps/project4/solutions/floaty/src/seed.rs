//! The hero, and how it moves. Speeds are in pixels a tick.

use crate::map::{Map, TILE, Tile};
use platform::{Rect, Vec2};

const SIZE: Vec2 = Vec2::new(12.0, 16.0);
const TOP_SPEED: f32 = 0.9;
const PUSH: f32 = 0.04;
const GROUND_DRAG: f32 = 0.03;
const AIR_DRAG: f32 = 0.008;
const GRAVITY: f32 = 0.02;
const JUMP_SPEED: f32 = 1.8;
/// What a rising seed keeps of its speed on each tick that Space is up.
const JUMP_FADE: f32 = 0.93;
const FALL_SPEED: f32 = 1.0;
const GLIDE_SPEED: f32 = 0.2;
const WIND_SPEED: f32 = -1.6;
/// How quickly a glide takes hold.
const GLIDE_GRIP: f32 = 0.1;
/// Ticks of glide between one landing and the next. The wind gives them back too.
pub const BREATH: u32 = 120;
/// Ticks for which a jump is allowed after a ledge, and a press is remembered.
const GRACE: u32 = 10;

#[derive(Clone, Copy)]
pub struct Controls {
    /// -1 for left, 1 for right.
    pub steer: f32,
    pub pressed: bool,
    pub held: bool,
}

#[derive(Clone)]
pub struct Seed {
    pub rect: Rect,
    pub velocity: Vec2,
    pub gliding: bool,
    pub breath: u32,
    grace: u32,
    wish: u32,
}

impl Seed {
    pub fn standing_in(tile: Rect) -> Seed {
        let corner = Vec2::new(tile.centre().x - SIZE.x / 2.0, tile.bottom() - SIZE.y);
        Seed {
            rect: Rect::at(corner, SIZE),
            velocity: Vec2::ZERO,
            gliding: false,
            breath: BREATH,
            grace: 0,
            wish: 0,
        }
    }

    pub fn step(&mut self, controls: Controls, map: &Map) {
        self.steer(controls.steer);
        self.jump(controls.pressed);
        self.float(controls.held, map.touches(Tile::Wind, self.rect));
        self.move_across(map);
        self.move_down(map);
    }

    /// What would end this life here, as the name of an event.
    pub fn peril(&self, map: &Map) -> Option<&'static str> {
        // Thorns fill only the lower half of their tile.
        let mut thorns = map.find(Tile::Thorns, self.rect);
        if thorns.any(|tile| self.rect.bottom() > tile.y + TILE / 2.0) {
            Some("died:thorns")
        } else if self.rect.y > map.size().y {
            Some("died:fall")
        } else {
            None
        }
    }

    fn steer(&mut self, steer: f32) {
        let rate = match (steer != 0.0, self.grace == GRACE) {
            (true, _) => PUSH,
            (false, true) => GROUND_DRAG,
            (false, false) => AIR_DRAG,
        };
        self.velocity.x = approach(self.velocity.x, steer * TOP_SPEED, rate);
    }

    fn jump(&mut self, pressed: bool) {
        if pressed {
            self.wish = GRACE;
        }
        if self.wish > 0 && self.grace > 0 {
            self.velocity.y = -JUMP_SPEED;
            (self.wish, self.grace) = (0, 0);
        }
        self.wish = self.wish.saturating_sub(1);
        self.grace = self.grace.saturating_sub(1);
    }

    fn float(&mut self, held: bool, in_wind: bool) {
        let falling = self.velocity.y > 0.0;
        self.gliding = held && (falling || self.gliding) && (self.breath > 0 || in_wind);
        if !self.gliding {
            if !held && !falling {
                self.velocity.y *= JUMP_FADE;
            }
            self.velocity.y = (self.velocity.y + GRAVITY).min(FALL_SPEED);
        } else if in_wind {
            self.breath = (self.breath + 2).min(BREATH);
            self.velocity.y = approach(self.velocity.y, WIND_SPEED, GLIDE_GRIP);
        } else {
            self.breath -= 1;
            self.velocity.y = approach(self.velocity.y, GLIDE_SPEED, GLIDE_GRIP);
        }
    }

    fn move_across(&mut self, map: &Map) {
        self.rect.x += self.velocity.x;
        if let Some(wall) = map.find(Tile::Ground, self.rect).next() {
            self.rect.x = if self.velocity.x > 0.0 {
                wall.x - SIZE.x
            } else {
                wall.right()
            };
            self.velocity.x = 0.0;
        }
    }

    fn move_down(&mut self, map: &Map) {
        let feet = self.rect.bottom();
        self.rect.y += self.velocity.y;
        let clouds = map
            .find(Tile::Cloud, self.rect)
            .filter(|cloud| feet <= cloud.y);
        let Some(tile) = map.find(Tile::Ground, self.rect).chain(clouds).next() else {
            return;
        };
        if self.velocity.y > 0.0 {
            self.rect.y = tile.y - SIZE.y;
            self.grace = GRACE;
            self.breath = BREATH;
            self.gliding = false;
        } else {
            self.rect.y = tile.bottom();
        }
        self.velocity.y = 0.0;
    }
}

fn approach(value: f32, target: f32, rate: f32) -> f32 {
    value + (target - value).clamp(-rate, rate)
}
