//! A bird and an item near it, and whether they meet, worked out the slow way.

use chapter13::{Item, Kind};
use chapter15::{Mask, Placed, TWIG};
use chapter19::{Body, reaches};
use checks::{Dice, paint};
use platform::{Image, Rect, Vec2};

/// A diving bird, as a band from the top left of 40 x 40 pixels to the bottom right.
fn in_bird(x: i32, y: i32) -> bool {
    (0..40).contains(&x) && (0..40).contains(&y) && (x - y).abs() <= 3
}

/// A twig like an L: down its left side, and along its bottom.
fn in_twig(x: i32, y: i32) -> bool {
    (0..48).contains(&x) && (0..40).contains(&y) && (x < 4 || y >= 36)
}

fn mask(width: i32, is_solid: fn(i32, i32) -> bool) -> Mask {
    let mut mask = Mask::empty(width, 40);
    for index in (0..width * 40).filter(|index| is_solid(index % width, index / width)) {
        mask.set_solid(index % width, index / width);
    }
    mask
}

/// The bird's mask, the twig's mask, and the twig's picture.
pub struct Masks(Mask, Mask, Image);

impl Masks {
    pub fn new() -> Masks {
        let twig = paint(48, 40, &|x, y| if in_twig(x, y) { u32::MAX } else { 0 });
        let twig = Image::new(48, 40, twig.pixels);
        Masks(mask(40, in_bird), mask(48, in_twig), twig)
    }

    /// Asks about a bird that has `moved` to `now`.
    pub fn reaches(&self, now: Rect, moved: Vec2, kind: Kind, position: Vec2) -> bool {
        let bounds = Rect::new(now.x - 4.0, (now.y - 8.0).floor(), 40.0, 40.0);
        let bird = Body {
            before: Rect::at(now.position() - moved, now.size()),
            now,
            pixels: Placed::new(&self.0, bounds.position()),
            bounds,
        };
        let (width, height) = kind.size.to_pixel();
        let image = match kind == TWIG {
            true => self.2.clone(),
            false => Image::new(width, height, vec![u32::MAX; (width * height) as usize]),
        };
        let item = Item {
            kind,
            position,
            image,
        };
        reaches(bird, &item, &self.1)
    }
}

/// The least distance between two stretches of an axis, found by walking along the first.
pub fn apart(start: f32, length: f32, other: f32, other_length: f32) -> f32 {
    let points = (0..=(length * 4.0) as i32).map(|quarter| start + quarter as f32 / 4.0);
    let distance = |point: f32| (other - point).max(point - other - other_length).max(0.0);
    points.map(distance).fold(f32::MAX, f32::min)
}

/// A bird, its move, and a place near it for an item.
pub fn random(dice: &mut Dice) -> (Rect, Vec2, Vec2) {
    let now = Rect::new(dice.whole(80, 83), dice.quarters(190, 210), 32.0, 24.0);
    let moved = Vec2::new(dice.whole(-3, 3), dice.whole(-5, 10));
    let place = Vec2::new(dice.whole(26, 120), dice.whole(150, 240));
    (now, moved, place)
}

/// Whether the bird in the box `now` shares a solid pixel with a twig at `at`.
pub fn shares_a_pixel(now: Rect, at: Vec2) -> bool {
    let (dx, dy) = (
        (now.x - 4.0 - at.x) as i32,
        ((now.y - 8.0).floor() - at.y) as i32,
    );
    let band = (0..40).flat_map(|y| (y - 3..y + 4).map(move |x| (x, y)));
    band.filter(|&(x, y)| in_bird(x, y) && in_twig(x + dx, y + dy))
        .count()
        > 0
}

/// On how many moments of a tick a bird that `moved` touched a gnat that is now `ahead` of it.
/// The tick is wound back in moments so short that each edge is met on one of them.
pub fn moments_touching(moved: Vec2, ahead: Vec2) -> usize {
    let ((dx, dy), (x, y)) = (moved.to_pixel(), ahead.to_pixel());
    let moments = (60 + dx) * dy.abs().max(1);
    let touching = (0..=moments).filter(|back| {
        (-6 * moments..=32 * moments).contains(&(x * moments + (60 + dx) * back))
            && (-6 * moments..=24 * moments).contains(&(y * moments + dy * back))
    });
    touching.count()
}
