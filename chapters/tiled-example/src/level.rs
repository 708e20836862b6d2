//! What is kept of a map once it is loaded. Nothing here knows of Tiled.

use chapter05::draw_image;
use chapter12::overlaps;
use chapter22::{Map, to_screen};
use platform::{Canvas, Image, Rect, Vec2};

/// A map, ready to be drawn and played.
#[derive(Debug)]
pub struct Level {
    /// Its width and height, in pixels.
    pub size: Vec2,
    /// The colour that shows where nothing is drawn.
    pub background: u32,
    /// Where the hero begins, if the map says.
    pub start: Option<Vec2>,
    /// [`Level::SOLID`] where the hero cannot go, and air elsewhere.
    pub solids: Map,
    /// From the back to the front.
    pub(crate) layers: Vec<Layer>,
}

#[derive(Debug)]
pub enum Layer {
    Tiles(Grid),
    Things(Vec<Thing>),
}

/// Pictures of one size, in rows and columns.
#[derive(Debug)]
pub struct Grid {
    pub tile_width: i32,
    pub tile_height: i32,
    pub rows: Vec<Vec<Option<Image>>>,
}

/// A picture that can stand anywhere.
#[derive(Debug)]
pub struct Thing {
    pub image: Image,
    pub rect: Rect,
    pub is_berry: bool,
}

impl Level {
    /// The letter of a solid tile.
    pub const SOLID: char = '#';

    /// Draws every layer, with the world's `top_left` in the canvas's top left corner.
    pub fn draw(&self, canvas: &mut Canvas, top_left: Vec2) {
        for layer in &self.layers {
            match layer {
                Layer::Tiles(grid) => grid.draw(canvas, top_left),
                Layer::Things(things) => {
                    for thing in things {
                        let (x, y) = to_screen(thing.rect.position(), top_left);
                        draw_image(canvas, &thing.image, x, y);
                    }
                }
            }
        }
    }

    /// Takes away the berries that `hero` overlaps, and says how many those were.
    pub fn gather(&mut self, hero: Rect) -> u32 {
        let mut gathered = 0;
        for layer in &mut self.layers {
            if let Layer::Things(things) = layer {
                let before = things.len();
                things.retain(|thing| !(thing.is_berry && overlaps(hero, thing.rect)));
                gathered += (before - things.len()) as u32;
            }
        }
        gathered
    }
}

impl Grid {
    /// Draws only the tiles in reach. They need not be the size of chapter 22's.
    fn draw(&self, canvas: &mut Canvas, top_left: Vec2) {
        let (left, top) = top_left.to_pixel();
        let (width, height) = (self.tile_width, self.tile_height);
        for row in top.max(0) / height..=(top + canvas.height) / height {
            for column in left.max(0) / width..=(left + canvas.width) / width {
                if let Some(image) = self.at(column, row) {
                    draw_image(canvas, image, column * width - left, row * height - top);
                }
            }
        }
    }

    fn at(&self, column: i32, row: i32) -> Option<&Image> {
        self.rows.get(row as usize)?.get(column as usize)?.as_ref()
    }
}
