//! What Tiled can do and this example cannot. To ignore any of it would be to
//! draw a map that is not the one its maker saw.

use std::panic::{self, AssertUnwindSafe};

use platform::{Error, Result};
use tiled::{
    Layer, Map, Object, ObjectAlignment, ObjectShape, Orientation, Tile, TileLayer, Tileset,
};

/// Of a map's width and height, in pixels.
const LONGEST_SIDE: u32 = 32_768;

pub fn refuse(what: &str) -> Error {
    Error::new(format!("this example cannot use {what}"))
}

/// Refuses the first of these things that is present.
fn refuse_any(things: &[(bool, &str)]) -> Result<()> {
    match things.iter().find(|(is_present, _)| *is_present) {
        Some((_, what)) => Err(refuse(what)),
        None => Ok(()),
    }
}

pub fn check_map(map: &Map) -> Result<()> {
    let orientation = format!("the {} orientation", map.orientation);
    let width = map.width.saturating_mul(map.tile_width);
    let height = map.height.saturating_mul(map.tile_height);
    let too_long = format!("a map with a side of more than {LONGEST_SIDE} pixels");
    refuse_any(&[
        (map.orientation != Orientation::Orthogonal, &orientation),
        (map.infinite(), "an infinite map"),
        (width.min(height) == 0, "a map with no width or no height"),
        (width.max(height) > LONGEST_SIDE, &too_long),
    ])
}

/// A layer that is not `shown` still places solids, but its look does not matter.
pub fn check_layer(layer: &Layer, shown: bool) -> Result<()> {
    let offset = (layer.offset_x, layer.offset_y);
    let parallax = (layer.parallax_x, layer.parallax_y);
    refuse_any(&[
        (offset != (0.0, 0.0), "an offset"),
        (shown && layer.as_image_layer().is_some(), "an image layer"),
        (shown && layer.opacity != 1.0, "opacity"),
        (shown && layer.tint_color.is_some(), "a tint colour"),
        (shown && layer.blend_mode != "normal", "a blend mode"),
        (shown && parallax != (1.0, 1.0), "a parallax factor"),
    ])
}

pub fn check_grid(map: &Map, tiles: &TileLayer) -> Result<()> {
    if (tiles.width(), tiles.height()) != (Some(map.width), Some(map.height)) {
        return Err(refuse("a layer of another size than its map"));
    }
    // The crate does not count a layer's tiles, and panics when it is asked for one
    // that the file lacks. So ask for the last, with the panic's message turned off.
    let last = || tiles.get_tile(map.width as i32 - 1, map.height as i32 - 1);
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let is_whole = panic::catch_unwind(AssertUnwindSafe(last)).is_ok();
    panic::set_hook(report_panic);
    if !is_whole {
        return Err(Error::new("it is damaged: some of its tiles are missing"));
    }
    Ok(())
}

pub fn check_tile(tile: &Tile) -> Result<()> {
    let offset = (tile.tileset().offset_x, tile.tileset().offset_y);
    refuse_any(&[
        (tile.animation.is_some(), "an animated tile"),
        (offset != (0, 0), "a tileset with a drawing offset"),
    ])
}

/// For an object that is made from a tile of this `size`.
pub fn check_tile_object(object: &Object, tileset: &Tileset, size: (f32, f32)) -> Result<()> {
    // An old file gives no size, which means the tile's own.
    let is_resized = matches!(object.shape, ObjectShape::Rect { width, height }
        if (width, height) != size && (width, height) != (0.0, 0.0));
    let is_aligned = matches!(
        tileset.object_alignment,
        ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft
    );
    let is_between = object.x.fract() != 0.0 || object.y.fract() != 0.0;
    refuse_any(&[
        (object.rotation != 0.0, "a rotated object"),
        (object.opacity != 1.0, "opacity"),
        (is_resized, "a resized object"),
        (!is_aligned, "an object alignment other than bottom left"),
        (
            is_between,
            "an object between pixels: give it a whole X and Y",
        ),
    ])
}
