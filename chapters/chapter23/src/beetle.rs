//! An enemy's eyes and legs. Its `Mind` decides what they do.

use chapter12::overlaps;
use platform::{Rect, Vec2};

use crate::{Body, Mind, Mood, Terrain, Wits};

/// What each tick adds to the speed of a beetle that has no floor.
const GRAVITY: f32 = 0.25;
const TOP_FALL_SPEED: f32 = 6.0;
/// How far a charge goes past the hero before it turns round, in pixels.
const OVERSHOOT: f32 = 20.0;

/// An enemy's numbers. Speeds are in pixels a tick.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// On patrol.
    pub walk_speed: f32,
    /// In a chase.
    pub charge_speed: f32,
    /// When it changes from one to the other.
    pub wits: Wits,
}

impl Habits {
    /// A beetle charges more slowly than the chick runs, so there is always a
    /// way out.
    pub const BEETLE: Habits = Habits {
        walk_speed: 0.5,
        charge_speed: 1.5,
        wits: Wits {
            near: 72.0,
            far: 112.0,
            notice_ticks: 24,
            puzzled_ticks: 45,
        },
    };
}

/// An enemy that keeps to its own floor. It has no look of its own.
#[derive(Debug)]
pub struct Beetle {
    /// Where it is, how fast it goes, and what it has met.
    pub body: Body,
    /// -1 for left, and 1 for right.
    pub facing: f32,
    habits: Habits,
    mind: Mind,
    mood: Mood,
}

impl Beetle {
    /// A beetle on patrol in `rect`, facing left.
    pub fn new(rect: Rect, habits: Habits) -> Beetle {
        Beetle {
            body: Body::at_rest(rect),
            facing: -1.0,
            habits,
            mind: Mind::new(habits.wits),
            mood: Mood::Patrol,
        }
    }

    /// Its mood on the last tick.
    pub fn mood(&self) -> Mood {
        self.mood
    }

    /// Looks for the hero, thinks, and moves.
    pub fn tick(&mut self, hero: Rect, terrain: &Terrain) {
        let to_hero = hero.centre() - self.body.rect.centre();
        self.mood = self.mind.think(self.sight(to_hero, terrain));

        if self.mood == Mood::Chase && to_hero.x * self.facing < -OVERSHOOT {
            self.facing = -self.facing;
        }
        let speed = match self.mood {
            Mood::Patrol => self.habits.walk_speed,
            Mood::Chase => self.habits.charge_speed,
            Mood::Notice | Mood::Puzzled => 0.0,
        };
        let at_ledge = !self.has_floor_ahead(terrain);
        self.body.velocity.x = if at_ledge { 0.0 } else { speed * self.facing };
        self.body.velocity.y = (self.body.velocity.y + GRAVITY).min(TOP_FALL_SPEED);
        self.body.advance(terrain);

        let met = self.body.met;
        if self.mood == Mood::Patrol && met.floor && (at_ledge || met.left || met.right) {
            self.facing = -self.facing;
        }
    }

    /// How far away the hero is, unless hidden by a solid or behind a patrol.
    fn sight(&self, to_hero: Vec2, terrain: &Terrain) -> Option<f32> {
        let is_behind = self.mood == Mood::Patrol && to_hero.x * self.facing < 0.0;
        if is_behind || to_hero.length() > self.habits.wits.far {
            return None;
        }
        // The box that has the two of them at opposite corners must be clear.
        let eye = self.body.rect.centre();
        let corner = eye + Vec2::new(to_hero.x.min(0.0), to_hero.y.min(0.0));
        let between = Rect::at(corner, Vec2::new(to_hero.x.abs(), to_hero.y.abs()));
        let mut tiles = terrain.tiles_along(between, Vec2::ZERO);
        let is_hidden = tiles.any(|tile| !tile.one_way && overlaps(tile.rect, between));
        (!is_hidden).then_some(to_hero.length())
    }

    /// Whether it could stand one length further on.
    fn has_floor_ahead(&self, terrain: &Terrain) -> bool {
        let rect = self.body.rect;
        let x = rect.x + self.facing * rect.width;
        let underfoot = Rect::new(x, rect.bottom(), rect.width, 1.0);
        let mut tiles = terrain.tiles_along(underfoot, Vec2::ZERO);
        tiles.any(|tile| overlaps(tile.rect, underfoot))
    }
}

/// Whether a hero who has moved from `before` to `now` has come down on `enemy`.
pub fn is_stomp(before: Rect, now: Rect, enemy: Rect) -> bool {
    overlaps(now, enemy) && now.y > before.y && before.bottom() <= enemy.centre().y
}
