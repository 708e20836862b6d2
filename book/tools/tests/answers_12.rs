//! The answers to chapter 12's challenges.

use chapter12::overlaps;
use platform::Rect;

// ANCHOR: shrink
fn shrink(rect: Rect, by: f32) -> Rect {
    let (width, height) = (rect.width - 2.0 * by, rect.height - 2.0 * by);
    Rect::new(rect.x + by, rect.y + by, width, height)
}
// ANCHOR_END: shrink

// ANCHOR: shared
fn shared(a: Rect, b: Rect) -> Option<Rect> {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let width = a.right().min(b.right()) - x;
    let height = a.bottom().min(b.bottom()) - y;
    overlaps(a, b).then_some(Rect::new(x, y, width, height))
}
// ANCHOR_END: shared

const BIRD: Rect = Rect::new(80.0, 190.0, 32.0, 24.0);

fn pipe(x: f32, y: f32) -> Rect {
    Rect::new(x, y, 48.0, 420.0)
}

#[test]
fn a_kinder_box_forgives_three_pixels() {
    let kind = shrink(BIRD, 3.0);
    assert_eq!(kind, Rect::new(83.0, 193.0, 26.0, 18.0));
    assert!(overlaps(BIRD, pipe(109.0, 0.0)) && !overlaps(kind, pipe(109.0, 0.0)));
    assert!(overlaps(kind, pipe(108.0, 0.0)));
}

#[test]
fn the_shared_box_is_thin_on_the_side_of_entry() {
    let (from_the_side, from_above) = (pipe(108.0, 0.0), pipe(72.0, 212.0));
    assert_eq!(
        shared(BIRD, from_the_side),
        Some(Rect::new(108.0, 190.0, 4.0, 24.0))
    );
    assert_eq!(
        shared(BIRD, from_above),
        Some(Rect::new(80.0, 212.0, 32.0, 2.0))
    );
    assert_eq!(shared(BIRD, pipe(112.0, 0.0)), None);
}

#[test]
fn eighty_is_the_lowest_speed_that_can_miss() {
    let hits = |start: i32, speed| {
        let mut places = (-48..=start).rev().step_by(speed);
        places.any(|x| overlaps(BIRD, pipe(x as f32, 0.0)))
    };
    let can_miss = |&speed: &usize| (360..460).any(|start| !hits(start, speed));
    assert_eq!((1..100).find(can_miss), Some(80));
}
