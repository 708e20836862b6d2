//! From what the `tiled` crate read, to a [`Level`].

use std::path::Path;

use chapter01::{SKY, rgb};
use chapter22::{Map, TILE, reach};
use platform::{Error, Image, Rect, Result, Vec2};
use tiled::{DrawOrder, LayerTile, LayerType, Object, ObjectLayer, ObjectShape, TileLayer};

use crate::level::{Grid, Layer, Level, Thing};
use crate::pictures::{Flips, Pictures};
use crate::refusals::{check_grid, check_layer, check_map, check_tile_object, refuse};

/// Reads a `.tmx` file, with the tilesets and the PNG files that it names.
pub fn load(path: &Path) -> Result<Level> {
    let level = read(path).and_then(|map| level_of(&map));
    level.map_err(|error| Error::new(format!("{}: {error}", path.display())))
}

fn read(path: &Path) -> Result<tiled::Map> {
    let map = tiled::Loader::new().load_tmx_map(path);
    map.map_err(|error| {
        let advice = match error {
            tiled::Error::ResourceLoadingError { .. } => return Error::new(error.to_string()),
            tiled::Error::InvalidEncodingFormat { .. } => {
                "Set the map's Tile Layer Format to CSV in Tiled"
            }
            // The crate reads neither JSON, nor all that old versions of Tiled wrote.
            _ => "Open it in Tiled, and save the map as .tmx and its tilesets as .tsx",
        };
        Error::new(format!("{error}\n{advice}"))
    })
}

fn level_of(map: &tiled::Map) -> Result<Level> {
    check_map(map)?;
    let (width, height) = (map.width * map.tile_width, map.height * map.tile_height);
    let air = ".".repeat(width.div_ceil(TILE as u32) as usize) + "\n";
    let air = air.repeat(height.div_ceil(TILE as u32) as usize);
    let background = map.background_color;
    let mut builder = Builder {
        map,
        pictures: Pictures::default(),
        level: Level {
            size: Vec2::new(width as f32, height as f32),
            background: background.map_or(SKY, |it| rgb(it.red, it.green, it.blue)),
            start: None,
            solids: Map::parse("the solids", &air, "")?,
            layers: Vec::new(),
        },
    };
    for layer in map.layers() {
        builder.add(layer, true)?;
    }
    Ok(builder.level)
}

/// A level that is being put together, from the back to the front.
struct Builder<'a> {
    map: &'a tiled::Map,
    pictures: Pictures,
    level: Level,
}

impl Builder<'_> {
    fn add(&mut self, layer: tiled::Layer, group_is_shown: bool) -> Result<()> {
        let shown = group_is_shown && layer.visible;
        let added = check_layer(&layer, shown).and_then(|()| match layer.layer_type() {
            LayerType::Tiles(tiles) => self.add_tiles(&tiles, shown),
            LayerType::Objects(objects) => self.add_objects(&objects, shown),
            LayerType::Group(group) => group.layers().try_for_each(|it| self.add(it, shown)),
            // One that is shown has been refused.
            LayerType::Image(_) => Ok(()),
        });
        added.map_err(|error| Error::new(format!("layer \"{}\": {error}", layer.name)))
    }

    fn add_tiles(&mut self, tiles: &TileLayer, shown: bool) -> Result<()> {
        check_grid(self.map, tiles)?;
        let mut grid = Grid {
            tile_width: self.map.tile_width as i32,
            tile_height: self.map.tile_height as i32,
            rows: vec![vec![None; self.map.width as usize]; self.map.height as usize],
        };
        for row in 0..self.map.height as i32 {
            for column in 0..self.map.width as i32 {
                let Some(tile) = tiles.get_tile(column, row) else {
                    continue;
                };
                if tile.get_tile().is_some_and(|it| it.user_type == "solid") {
                    self.make_solid(column, row)?;
                }
                if shown {
                    grid.rows[row as usize][column as usize] = Some(self.picture_of(&tile)?);
                }
            }
        }
        self.level.layers.push(Layer::Tiles(grid));
        Ok(())
    }

    fn tile_size(&self) -> Vec2 {
        Vec2::new(self.map.tile_width as f32, self.map.tile_height as f32)
    }

    fn picture_of(&mut self, tile: &LayerTile) -> Result<Image> {
        let flips = Flips {
            diagonal: tile.flip_d,
            horizontal: tile.flip_h,
            vertical: tile.flip_v,
        };
        let image = self.pictures.of(tile.get_tileset(), tile.id(), flips)?;
        if image.size() != self.tile_size() {
            return Err(refuse("a tile of another size than the map's grid"));
        }
        Ok(image)
    }

    /// One of the map's tiles may cover several of chapter 22's.
    fn make_solid(&mut self, column: i32, row: i32) -> Result<()> {
        let size = self.tile_size();
        if size.x % TILE != 0.0 || size.y % TILE != 0.0 {
            return Err(refuse("a solid tile whose sides are not multiples of 16"));
        }
        let corner = Vec2::new(column as f32 * size.x, row as f32 * size.y);
        let cells = reach(Rect::at(corner, size));
        for row in cells.rows() {
            for column in cells.columns() {
                self.level.solids.set(column, row, Level::SOLID);
            }
        }
        Ok(())
    }

    fn add_objects(&mut self, layer: &ObjectLayer, shown: bool) -> Result<()> {
        let mut objects: Vec<Object> = layer.objects().collect();
        if layer.draw_order == DrawOrder::TopDown {
            objects.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        let mut things = Vec::new();
        for object in objects {
            let named = |error| Error::new(format!("object {}: {error}", object.id()));
            if has_class(&object, "start") && self.level.start.replace(middle(&object)).is_some() {
                return Err(named(refuse("a second start")));
            }
            if shown && object.visible {
                things.extend(self.thing_of(&object).map_err(named)?);
            }
        }
        self.level.layers.push(Layer::Things(things));
        Ok(())
    }

    /// What is drawn for an object. A shape is only a mark, and has nothing.
    fn thing_of(&mut self, object: &Object) -> Result<Option<Thing>> {
        if matches!(object.shape, ObjectShape::Text { .. }) {
            return Err(refuse("a text object"));
        }
        let Some(tile) = object.get_tile() else {
            return Ok(None);
        };
        let flips = Flips {
            diagonal: tile.flip_d,
            horizontal: tile.flip_h,
            vertical: tile.flip_v,
        };
        let image = self.pictures.of(tile.get_tileset(), tile.id(), flips)?;
        let size = image.size();
        check_tile_object(object, tile.get_tileset(), (size.x, size.y))?;
        Ok(Some(Thing {
            // Tiled places such an object by its bottom left corner.
            rect: Rect::at(Vec2::new(object.x, object.y - size.y), size),
            is_berry: has_class(object, "berry"),
            image,
        }))
    }
}

/// An object with no class of its own has its tile's.
fn has_class(object: &Object, class: &str) -> bool {
    match object.get_tile().and_then(|tile| tile.get_tile()) {
        Some(tile) if object.user_type.is_empty() => tile.user_type == class,
        _ => object.user_type == class,
    }
}

fn middle(object: &Object) -> Vec2 {
    let to_middle = match object.shape {
        ObjectShape::Rect { width, height } if object.get_tile().is_some() => {
            Vec2::new(width, -height) / 2.0
        }
        ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
            Vec2::new(width, height) / 2.0
        }
        _ => Vec2::ZERO,
    };
    Vec2::new(object.x, object.y) + to_middle
}
