//! The picture of a tile: cut from its tileset, and flipped.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, ptr};

use chapter01::rgb;
use platform::{Error, Image, Result};
use tiled::{ImageRect, TileId, Tileset};

use crate::refusals::{check_tile, refuse};

/// How a tile is mirrored. Tiled turns a tile by mirroring it in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flips {
    pub diagonal: bool,
    pub horizontal: bool,
    pub vertical: bool,
}

/// Reads each file once, and cuts each picture once, however often it is used.
#[derive(Default)]
pub struct Pictures {
    files: HashMap<PathBuf, Image>,
    /// A tileset is known by its address, since two can have one name and one file.
    tiles: HashMap<(*const Tileset, TileId, Flips), Image>,
}

impl Pictures {
    pub fn of(&mut self, tileset: &Tileset, id: TileId, flips: Flips) -> Result<Image> {
        let key = (ptr::from_ref(tileset), id, flips);
        if !self.tiles.contains_key(&key) {
            let picture = self.cut(tileset, id)?;
            if flips.diagonal && picture.width() != picture.height() {
                return Err(refuse("a turned tile that is not square"));
            }
            self.tiles.insert(key, flipped(&picture, flips));
        }
        Ok(self.tiles[&key].clone())
    }

    fn cut(&mut self, tileset: &Tileset, id: TileId) -> Result<Image> {
        let name = &tileset.name;
        let missing = || Error::new(format!("the tileset \"{name}\" has no tile {id}"));
        let tile = tileset.get_tile(id).ok_or_else(missing)?;
        check_tile(&tile)?;

        // A tileset is one sheet, or else a collection with a file for each tile.
        let file = tileset.image.as_ref().or(tile.image.as_ref());
        let file = file.ok_or_else(missing)?;
        let whole = self.read(&file.source)?;
        if (whole.width(), whole.height()) != (file.width, file.height) {
            return Err(Error::new(format!(
                "{} has changed size: open the tileset \"{name}\" in Tiled, and save it",
                file.source.display()
            )));
        }
        let part = tile.image_rect.unwrap_or_else(|| place(tileset, id));
        let fits = |start: i32, length: i32, room: i32| {
            (0..room).contains(&start) && (1..=room - start).contains(&length)
        };
        if !fits(part.x, part.width, file.width) || !fits(part.y, part.height, file.height) {
            return Err(missing());
        }

        // One colour may stand for "clear".
        let clear = file.transparent_colour;
        let clear = clear.map(|it| 0xff00_0000 | rgb(it.red, it.green, it.blue));
        Ok(image_from(part.width, part.height, |x, y| {
            let pixel = whole.pixel(part.x + x, part.y + y);
            if Some(pixel) == clear { 0 } else { pixel }
        }))
    }

    fn read(&mut self, path: &Path) -> Result<Image> {
        if !self.files.contains_key(path) {
            let name = path.display().to_string();
            let failed = |cause| Error::new(format!("cannot read {name}: {cause}"));
            let image = Image::from_png(&name, &fs::read(path).map_err(failed)?)?;
            self.files.insert(path.to_owned(), image);
        }
        Ok(self.files[path].clone())
    }
}

/// Where a tile is in its sheet, which may have a margin, and gaps between its tiles.
fn place(tileset: &Tileset, id: TileId) -> ImageRect {
    let columns = tileset.columns.max(1);
    let start = |index: u32, side: u32| (tileset.margin + index * (side + tileset.spacing)) as i32;
    ImageRect {
        x: start(id % columns, tileset.tile_width),
        y: start(id / columns, tileset.tile_height),
        width: tileset.tile_width as i32,
        height: tileset.tile_height as i32,
    }
}

// ANCHOR: flipped
/// Tiled flips along the diagonal first. Each pixel asks where it came from, so
/// here the flips are undone, and the diagonal comes last.
fn flipped(image: &Image, flips: Flips) -> Image {
    let (width, height) = (image.width(), image.height());
    image_from(width, height, |x, y| {
        let x = if flips.horizontal { width - 1 - x } else { x };
        let y = if flips.vertical { height - 1 - y } else { y };
        let (x, y) = if flips.diagonal { (y, x) } else { (x, y) };
        image.pixel(x, y)
    })
}
// ANCHOR_END: flipped

fn image_from(width: i32, height: i32, pixel_at: impl Fn(i32, i32) -> u32) -> Image {
    let pixels = (0..width * height).map(|index| pixel_at(index % width, index / width));
    Image::new(width, height, pixels.collect())
}
