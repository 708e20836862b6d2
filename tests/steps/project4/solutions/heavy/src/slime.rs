//! The enemy. It cannot be stomped, but a quake tosses it, and leaves it dazed.

use chapter22::{TILE, Tile, to_screen};
use chapter23::{Animator, Body, Clip, Mind, Mood, Sprites, Terrain, Wits, standing_in};
use platform::{Canvas, Rect, TextStyle, Vec2, draw_text};

use crate::art::{looping, still};

const SIZE: Vec2 = Vec2::new(26.0, 18.0);
const WITS: Wits = Wits {
    near: 72.0,
    far: 120.0,
    notice_ticks: 24,
    puzzled_ticks: 40,
};
const PATROL_SPEED: f32 = 0.4;
const CHASE_SPEED: f32 = 1.2;
/// How far it strays from where it began.
const LEASH: f32 = 2.0 * TILE;
/// How far along its floor it feels a quake.
const QUAKE_REACH: f32 = 13.0 * TILE;
const TOSS_SPEED: f32 = 5.0;
const GRAVITY: f32 = 0.28;
const DAZED_TICKS: u32 = 190;
/// It twitches for this long before it wakes.
const WAKING_TICKS: u32 = 45;

const CREEP: Clip = looping(0, 4, 10);

pub struct Slime {
    body: Body,
    mind: Mind,
    animator: Animator,
    home_x: f32,
    facing: f32,
    dazed_left: u32,
}

impl Slime {
    pub fn new(home: Tile) -> Slime {
        let rect = standing_in(home, SIZE);
        Slime {
            body: Body::at_rest(rect),
            mind: Mind::new(WITS),
            animator: Animator::new(CREEP),
            home_x: rect.x,
            facing: -1.0,
            dazed_left: 0,
        }
    }

    pub fn rect(&self) -> Rect {
        self.body.rect
    }

    pub fn is_dangerous(&self) -> bool {
        self.dazed_left == 0
    }

    /// The robot has landed hard. Says whether that tossed this slime.
    pub fn feel_quake(&mut self, robot: Rect) -> bool {
        let feels = self
            .offset_to(robot)
            .is_some_and(|x| x.abs() <= QUAKE_REACH);
        if feels {
            self.body.velocity.y = -TOSS_SPEED;
            self.dazed_left = DAZED_TICKS;
        }
        feels
    }

    pub fn advance(&mut self, robot: Rect, terrain: &Terrain) {
        self.dazed_left = self.dazed_left.saturating_sub(1);
        let (speed, clip) = match self.dazed_left {
            0 => self.think(robot),
            1..=WAKING_TICKS => (0.0, looping(0, 2, 3)),
            _ => (0.0, still(1)),
        };
        let strays = (self.rect().x - self.home_x) * self.facing >= LEASH;
        self.body.velocity.x = if strays { 0.0 } else { speed * self.facing };
        self.body.velocity.y += GRAVITY;
        self.body.advance(terrain);
        if speed == PATROL_SPEED && self.body.velocity.x == 0.0 {
            self.facing = -self.facing;
        }
        self.animator.advance(clip);
    }

    /// Chooses its speed and its look, and turns to a robot that it has seen.
    fn think(&mut self, robot: Rect) -> (f32, Clip) {
        let offset = self.offset_to(robot);
        let mood = self.mind.think(offset.map(f32::abs));
        if let (Mood::Notice | Mood::Chase, Some(x)) = (mood, offset) {
            self.facing = x.signum();
        }
        match mood {
            Mood::Patrol => (PATROL_SPEED, CREEP),
            Mood::Notice => (0.0, still(3)),
            Mood::Chase => (CHASE_SPEED, looping(0, 4, 4)),
            Mood::Puzzled => (0.0, still(0)),
        }
    }

    /// How far to the right the robot is, if it is on much the same floor.
    fn offset_to(&self, robot: Rect) -> Option<f32> {
        let rect = self.rect();
        ((robot.bottom() - rect.bottom()).abs() <= TILE).then(|| robot.centre().x - rect.centre().x)
    }

    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites, top_left: Vec2) {
        sprites.draw(
            canvas,
            self.animator.frame(),
            self.rect(),
            self.facing,
            top_left,
        );
        if self.dazed_left > WAKING_TICKS {
            let (x, y) = to_screen(self.rect().centre(), top_left);
            draw_text(canvas, "z z", x, y - 26, TextStyle::centred(1));
        }
    }
}
