//! The boxes and the rooms that cases are made of.

use checks::Dice;
use platform::{Rect, Vec2};

type Turn = fn(Vec2) -> Vec2;

/// The same meeting, seen from each side.
pub const TURNS: [Turn; 4] = [
    |it| it,
    |it| xy(it.y, it.x),
    |it| xy(-it.x, -it.y),
    |it| xy(-it.y, -it.x),
];

pub const fn xy(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

pub fn square(corner: Vec2) -> Rect {
    Rect::at(corner, xy(10.0, 10.0))
}

pub fn shifted(rect: Rect, by: Vec2) -> Rect {
    Rect::at(rect.position() + by, rect.size())
}

/// How deep two boxes are in each other. It is 0 or less if they share no area.
pub fn depth(a: Rect, b: Rect) -> f32 {
    let across = a.right().min(b.right()) - a.x.max(b.x);
    across.min(a.bottom().min(b.bottom()) - a.y.max(b.y))
}

/// A small box in quarters of a pixel, near `place`.
pub fn small_box(dice: &mut Dice, place: Vec2) -> Rect {
    Rect::at(place + dice.point(-4, 4), dice.point(1, 8))
}

/// The walls round a room: left, right, top and bottom.
pub fn walls_round(room: Rect, thick: f32) -> [Rect; 4] {
    let (left, top) = (room.x - thick, room.y - thick);
    let (wide, high) = (room.width + 2.0 * thick, room.height + 2.0 * thick);
    [
        Rect::new(left, top, thick, high),
        Rect::new(room.right(), top, thick, high),
        Rect::new(left, top, wide, thick),
        Rect::new(left, room.bottom(), wide, thick),
    ]
}

/// A box, and a room that leaves it 16 to 160 pixels of play on each axis.
pub fn box_in_a_room(dice: &mut Dice) -> (Rect, Rect) {
    let rect = Rect::at(dice.point(-200, 200), dice.point(2, 20));
    let (before, after) = (dice.point(1, 80), dice.point(15, 80));
    let (before, after) = dice.pick(&[(before, after), (after, before)]);
    let room = Rect::at(rect.position() - before, before + rect.size() + after);
    (rect, room)
}

/// A room with thin walls, and blocks on a grid, which makes many seams and corners.
pub fn cluttered(dice: &mut Dice, room: Rect) -> Vec<Rect> {
    let mut solids = walls_round(room, dice.pick(&[0.5, 16.0])).to_vec();
    for _ in 0..dice.int(0, 10) {
        let cell = xy(dice.whole(1, 7), dice.whole(0, 5)) * 16.0;
        solids.push(Rect::at(room.position() + cell, xy(16.0, 16.0)));
    }
    solids
}

/// Each of `values`, with each of the `TURNS`.
pub fn each_way(values: [f32; 2]) -> Vec<(f32, Turn)> {
    Vec::from_iter(
        values
            .into_iter()
            .flat_map(|it| TURNS.map(|turn| (it, turn))),
    )
}
