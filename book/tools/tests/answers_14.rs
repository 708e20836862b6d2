//! The answers to chapter 14's challenges.

use chapter14::circles_overlap;
use platform::{Circle, Vec2};

// ANCHOR: turned
fn turned_size(size: Vec2, angle: f32) -> Vec2 {
    let (sin, cos) = (angle.sin().abs(), angle.cos().abs());
    Vec2::new(size.x * cos + size.y * sin, size.x * sin + size.y * cos)
}
// ANCHOR_END: turned

// ANCHOR: push
fn push(a: Circle, b: Circle) -> Vec2 {
    if !circles_overlap(a, b) {
        return Vec2::ZERO;
    }
    let way = b.centre - a.centre;
    let (distance, reach) = (way.length(), a.radius + b.radius);
    if distance == 0.0 {
        return Vec2::new(reach, 0.0);
    }
    way / distance * (reach - distance)
}
// ANCHOR_END: push

#[test]
fn a_fifth_of_the_box_is_not_coin() {
    let coin = Circle::new(500.0, 500.0, 500.0);
    let cell = |index: i32| {
        Circle::new(
            (index % 1000) as f32 + 0.5,
            (index / 1000) as f32 + 0.5,
            0.0,
        )
    };
    let outside = (0..1_000_000).filter(|&index| !circles_overlap(coin, cell(index)));
    assert_eq!((outside.count() + 500) / 1000, 215);
}

#[test]
fn a_turned_sprite_needs_a_larger_box() {
    let tenths = |width, height, degrees: f32| {
        let size = turned_size(Vec2::new(width, height), degrees.to_radians()) * 10.0;
        (size.x.round(), size.y.round())
    };
    assert_eq!(tenths(32.0, 24.0, 30.0), (397.0, 368.0));
    assert_eq!(tenths(32.0, 24.0, -90.0), (240.0, 320.0));
    assert_eq!(tenths(24.0, 24.0, 45.0), (339.0, 339.0));
}

#[test]
fn a_push_leaves_the_circles_meeting() {
    let pushed = |x, y| push(Circle::new(0.0, 0.0, 6.0), Circle::new(x, y, 4.0));
    assert!((pushed(3.0, -4.0) - Vec2::new(3.0, -4.0)).length() < 0.001);
    assert_eq!(pushed(0.0, 0.0).length(), 10.0);
    assert_eq!(pushed(6.0, 8.0), Vec2::ZERO);
}
