//! Test rooms: maps that the checks write, and hand to the game as its saved text.

use std::collections::HashSet;
use std::ops::Range;

use platform::{Rect, Script, Vec2};

/// A saved text that begins with this is a room.
pub const HEADING: &str = "room\n";

/// How large the game's things are. Every room but the first is built from these.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// A tile's side, in pixels.
    pub tile: f32,
    pub hero: Vec2,
    pub picture: Vec2,
}

impl Sizes {
    /// The fewest tiles that span this many pixels.
    pub fn tiles(&self, pixels: f32) -> i32 {
        (pixels / self.tile).ceil() as i32
    }

    pub fn pixels(&self, tiles: i32) -> f32 {
        tiles as f32 * self.tile
    }

    /// The hero's width, in tiles.
    pub fn wide(&self) -> i32 {
        self.tiles(self.hero.x)
    }

    /// The hero's height, in tiles.
    pub fn tall(&self) -> i32 {
        self.tiles(self.hero.y)
    }

    /// The first column of a walled room in which the hero is sure to fit.
    pub fn first_column(&self) -> i32 {
        1 + self.wide()
    }

    pub fn tile_at(&self, column: i32, row: i32) -> Rect {
        Rect::new(self.pixels(column), self.pixels(row), self.tile, self.tile)
    }
}

#[derive(Clone)]
pub struct Room {
    pub columns: i32,
    pub rows: i32,
    letters: Vec<u8>,
}

impl Room {
    /// Air, with ground all round it. What lies beyond a map is then the game's own affair.
    pub fn walled(columns: i32, rows: i32) -> Room {
        let mut room = Room {
            columns,
            rows,
            letters: vec![b'#'; (columns * rows) as usize],
        };
        room.fill(1..columns - 1, 1..rows - 1, b'.');
        room
    }

    /// The row of the ground at the bottom.
    pub fn floor(&self) -> i32 {
        self.rows - 1
    }

    pub fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, letter: u8) {
        for row in rows.start.max(0)..rows.end.min(self.rows) {
            for column in columns.start.max(0)..columns.end.min(self.columns) {
                self.letters[(row * self.columns + column) as usize] = letter;
            }
        }
    }

    pub fn with(mut self, column: i32, row: i32, letter: u8) -> Room {
        self.fill(column..column + 1, row..row + 1, letter);
        self
    }

    /// Puts `@` over the ground at `floor`, high enough for a hero that hangs from that tile's top.
    pub fn with_start(self, sizes: &Sizes, column: i32, floor: i32) -> Room {
        self.with(column, floor - sizes.tall(), b'@')
    }

    /// What is beyond the room counts as ground, since only a hero who went through some gets there.
    pub fn is_ground(&self, column: i32, row: i32) -> bool {
        let is_inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        !is_inside || self.letters[(row * self.columns + column) as usize] == b'#'
    }

    /// The column and row of each tile that can be reached from the `@` without crossing ground.
    pub fn open_to_the_start(&self) -> HashSet<(i32, i32)> {
        let start = self.letters.iter().position(|it| *it == b'@');
        let start = start.expect("a room has a start") as i32;
        let mut waiting = vec![(start % self.columns, start / self.columns)];
        let mut open = HashSet::new();
        while let Some((column, row)) = waiting.pop() {
            if !self.is_ground(column, row) && open.insert((column, row)) {
                let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
                waiting.extend(steps.map(|(across, down)| (column + across, row + down)));
            }
        }
        open
    }

    /// A script with no input, whose game begins in this room.
    pub fn script(&self, seed: u64) -> Script {
        let mut text = HEADING.to_string();
        for row in self.letters.chunks(self.columns as usize) {
            text += str::from_utf8(row).expect("a room's letters are ASCII");
            text.push('\n');
        }
        let mut script = Script::default();
        (script.seed, script.saved) = (Some(seed), Some(text));
        script
    }
}
