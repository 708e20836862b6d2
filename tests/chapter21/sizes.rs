//! Boxes of many sizes, and their median, found by counting.

use checks::Dice;
use platform::Rect;

pub fn boxes(sizes: &[(f32, f32)]) -> Vec<Rect> {
    let rect = |&(width, height): &(f32, f32)| Rect::new(50.0, -20.0, width, height);
    sizes.iter().map(rect).collect()
}

pub fn show(sizes: &[(f32, f32)]) -> Vec<String> {
    let one = |(width, height): &(f32, f32)| format!("{width}x{height}");
    sizes.iter().map(one).collect()
}

pub fn random(dice: &mut Dice, count: i32) -> Vec<(f32, f32)> {
    let one = |_| {
        let longest = dice.pick(&[8, 8, 300]);
        (dice.quarters(1, longest), dice.quarters(1, longest))
    };
    (0..count).map(one).collect()
}

/// The least and the greatest side that has no more than half of the others on either hand.
pub fn middle(sizes: &[(f32, f32)]) -> (f32, f32) {
    let sides = Vec::from_iter(sizes.iter().map(|size| size.0.max(size.1)));
    let is_middle = |side: &f32| {
        let shorter = sides.iter().filter(|other| *other < side).count();
        let longer = sides.iter().filter(|other| *other > side).count();
        shorter.max(longer) * 2 <= sides.len()
    };
    let middle = sides.iter().copied().filter(is_middle);
    middle.fold((f32::MAX, 0.0), |(low, high), side| {
        (low.min(side), high.max(side))
    })
}
