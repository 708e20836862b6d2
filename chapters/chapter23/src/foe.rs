//! The enemy of this game: its size, its clips, and what a stomp does to it.

use chapter20::moved;
use chapter22::Tile;
use platform::{Canvas, Rect, Vec2};

use crate::art::{Art, looping, still};
use crate::{Animator, Beetle, Clip, Habits, Mood, Terrain, standing_in};

const SIZE: Vec2 = Vec2::new(14.0, 10.0);
const FLIPPED: Clip = still(10);
/// The frames of the marks over its head.
const EXCLAMATION: usize = 4;
const QUESTION: usize = 5;

fn clip_of(mood: Mood) -> Clip {
    match mood {
        Mood::Patrol => looping(0, 4, 8),
        Mood::Notice => Clip {
            loops: false,
            ..looping(4, 2, 6)
        },
        Mood::Chase => looping(6, 4, 3),
        Mood::Puzzled => still(0),
    }
}

#[derive(Debug)]
pub struct Foe {
    beetle: Beetle,
    animator: Animator,
    is_flipped: bool,
}

impl Foe {
    pub fn new(start: Tile) -> Foe {
        Foe {
            beetle: Beetle::new(standing_in(start, SIZE), Habits::BEETLE),
            animator: Animator::new(clip_of(Mood::Patrol)),
            is_flipped: false,
        }
    }

    /// Its box, unless it has been stomped.
    pub fn hitbox(&self) -> Option<Rect> {
        (!self.is_flipped).then_some(self.beetle.body.rect)
    }

    /// One tick. Says whether it has just noticed the hero.
    pub fn tick(&mut self, hero: Rect, terrain: &Terrain) -> bool {
        if self.is_flipped {
            return false;
        }
        let before = self.beetle.mood();
        self.beetle.tick(hero, terrain);
        let mood = self.beetle.mood();
        self.animator.advance(clip_of(mood));
        mood == Mood::Notice && before != mood
    }

    /// Leaves it on its back, where it can hurt nobody.
    pub fn flip(&mut self) {
        self.is_flipped = true;
        self.animator.advance(FLIPPED);
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art, top_left: Vec2) {
        let (rect, facing) = (self.beetle.body.rect, self.beetle.facing);
        let frame = self.animator.frame();
        art.beetle.draw(canvas, frame, rect, facing, top_left);
        let mark = match self.beetle.mood() {
            Mood::Notice if !self.is_flipped => EXCLAMATION,
            Mood::Puzzled if !self.is_flipped => QUESTION,
            _ => return,
        };
        let overhead = moved(rect, Vec2::new(0.0, -15.0));
        art.marks.draw(canvas, mark, overhead, 1.0, top_left);
    }
}
