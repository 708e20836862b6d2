//! The code in the answers to chapter 22's challenges.

use chapter12::overlaps;
use chapter22::{Map, Tile, middle_pixel, reach, whole};
use platform::{Rect, Vec2};

// ANCHOR: thorns
fn is_pricked(map: &Map, chick: Rect) -> bool {
    let points = |tile: Tile| {
        let square = tile.rect();
        Rect::new(square.x + 2.0, square.y + 10.0, 12.0, 6.0)
    };
    let mut thorns = map.tiles_in(chick).filter(|tile| tile.letter == '^');
    thorns.any(|tile| overlaps(chick, points(tile)))
}
// ANCHOR_END: thorns

// ANCHOR: rooms
/// The top left corner of the room that has the hero's middle.
fn room_of(hero: Rect, picture: Vec2) -> Vec2 {
    let middle = middle_pixel(hero);
    let room = whole(Vec2::new(middle.x / picture.x, middle.y / picture.y));
    Vec2::new(room.x * picture.x, room.y * picture.y)
}
// ANCHOR_END: rooms

#[test]
fn only_the_points_of_thorns_prick() {
    let map = Map::parse("a.txt", "..\n*^", "*^").unwrap();
    let pricked_at = |x, y| is_pricked(&map, Rect::new(x, y, 12.0, 14.0));
    assert!(pricked_at(18.0, 13.0));
    assert!(!pricked_at(18.0, 12.0), "in their tile, but above them");
    assert!(!pricked_at(2.0, 18.0), "on a berry");
}

#[test]
fn the_room_changes_with_the_heros_middle() {
    let room = |x, y| room_of(Rect::new(x, y, 12.0, 14.0), Vec2::new(384.0, 216.0));
    assert_eq!(room(377.5, 208.0), Vec2::ZERO);
    assert_eq!(room(378.0, 430.0), Vec2::new(384.0, 432.0));
}

#[test]
fn a_picture_reaches_336_to_375_tiles() {
    let picture = |n: u16| Rect::new(f32::from(n % 16), f32::from(n / 16), 384.0, 216.0);
    let counts = (0..256).map(|n| reach(picture(n)).count());
    assert_eq!((counts.clone().min(), counts.max()), (Some(336), Some(375)));
}
