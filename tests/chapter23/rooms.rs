//! Small maps, and a slow way to move a box through them.

use chapter22::Map;
use chapter23::{Sides, Terrain};
use checks::Dice;
use platform::{Rect, Vec2};

/// The terrain of a room, which is written as its rows with a `/` between them.
pub fn terrain(room: &str) -> Terrain {
    let map = Map::parse("room", &room.replace('/', "\n"), "#=");
    Terrain::new(map.expect("a room is a good map"), "#", "=")
}

/// A box of the chick's size.
pub fn chick(x: f32, y: f32) -> Rect {
    Rect::new(x, y, 10.0, 14.0)
}

pub fn names(met: Sides) -> Vec<&'static str> {
    let flags = [met.left, met.right, met.ceiling, met.floor];
    let sides = ["left", "right", "ceiling", "floor"].into_iter().zip(flags);
    sides.filter(|side| side.1).map(|side| side.0).collect()
}

/// A random room, with its boxes listed apart from the code under test.
pub struct Room {
    pub text: String,
    /// The ground, and the walls beyond the left and right edges.
    pub solids: Vec<Rect>,
    pub branches: Vec<Rect>,
}

impl Room {
    /// Five columns and six rows, of which the last is ground and the first is air.
    pub fn random(dice: &mut Dice) -> Room {
        let mut room = Room {
            text: ".....".to_string(),
            solids: Vec::from([-1000.0, 80.0].map(|x| Rect::new(x, -9000.0, 1000.0, 18000.0))),
            branches: Vec::new(),
        };
        for row in 1..6 {
            room.text.push('/');
            for column in 0..5 {
                let letter = match row {
                    5 => '#',
                    _ => dice.pick(&['.', '.', '.', '.', '.', '#', '#', '=']),
                };
                let tile = Rect::new(column as f32 * 16.0, row as f32 * 16.0, 16.0, 16.0);
                match letter {
                    '#' => room.solids.push(tile),
                    '=' => room.branches.push(tile),
                    _ => {}
                }
                room.text.push(letter);
            }
        }
        room
    }

    /// A box that is in no solid. Its numbers are often even, so that its edges lie on the tiles'.
    pub fn free_box(&self, dice: &mut Dice) -> Rect {
        loop {
            let mut number = |low: i32, high: i32| match dice.one_in(3) {
                true => dice.quarters(low, high),
                false => dice.whole(low / 4, high / 4) * 4.0,
            };
            let rect = Rect::new(number(0, 76), number(-20, 76), number(4, 36), number(4, 24));
            if self.solid_in(rect).is_none() {
                return rect;
            }
        }
    }

    pub fn solid_in(&self, rect: Rect) -> Option<Rect> {
        self.solids.iter().copied().find(|&it| share_area(rect, it))
    }

    /// Whether something is exactly against the side of `rect` that the unit vector `way` points to.
    pub fn blocks(&self, rect: Rect, way: Vec2) -> bool {
        let next = Rect::at(rect.position() + way * 0.25, rect.size());
        let is_under = |it: &Rect| it.y == rect.bottom() && share_area(next, *it);
        self.solid_in(next).is_some() || self.branches.iter().any(is_under)
    }

    /// Moves along one axis by quarters of a pixel, and says whether the box was stopped.
    pub fn creep(&self, rect: &mut Rect, by: Vec2) -> bool {
        for _ in 0..(by.length() * 4.0) as u32 {
            let way = by / by.length();
            if self.blocks(*rect, way) {
                return true;
            }
            *rect = Rect::at(rect.position() + way * 0.25, rect.size());
        }
        false
    }
}

pub fn share_area(a: Rect, b: Rect) -> bool {
    a.x.max(b.x) < a.right().min(b.right()) && a.y.max(b.y) < a.bottom().min(b.bottom())
}

/// A speed in quarters: mostly slow, sometimes none, and sometimes several tiles.
pub fn any_speed(dice: &mut Dice) -> f32 {
    match dice.int(0, 5) {
        0 => 0.0,
        1 => dice.quarters(-100, 100),
        2 => dice.whole(-4, 4) * 4.0,
        _ => dice.quarters(-12, 12),
    }
}
