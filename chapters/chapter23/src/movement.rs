//! Moves a box through tiles, along one axis at a time.

use chapter12::spans_overlap;
use platform::{Rect, Vec2};

use crate::Terrain;

// ANCHOR: move_x
/// Moves `rect` sideways by `by`, or until it is exactly against a wall. Says
/// whether a wall stopped it.
pub fn move_x(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let start = *rect;
    let mut stopped = false;
    rect.x += by;
    for tile in terrain.tiles_along(start, Vec2::new(by, 0.0)) {
        let wall = tile.rect;
        if tile.one_way || !spans_overlap(start.y, start.bottom(), wall.y, wall.bottom()) {
            continue;
        }
        if start.right() <= wall.x && rect.right() > wall.x {
            rect.x = wall.x - rect.width;
            stopped = true;
        } else if start.x >= wall.right() && rect.x < wall.right() {
            rect.x = wall.right();
            stopped = true;
        }
    }
    stopped
}
// ANCHOR_END: move_x

// ANCHOR: move_y
/// Moves `rect` down by `by`, or up if that is negative, or until it is exactly
/// against a floor or a ceiling. Says whether one stopped it.
pub fn move_y(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let start = *rect;
    let mut stopped = false;
    rect.y += by;
    for tile in terrain.tiles_along(start, Vec2::new(0.0, by)) {
        let block = tile.rect;
        if !spans_overlap(start.x, start.right(), block.x, block.right()) {
            continue;
        }
        if start.bottom() <= block.y && rect.bottom() > block.y {
            rect.y = block.y - rect.height;
            stopped = true;
        } else if !tile.one_way && start.y >= block.bottom() && rect.y < block.bottom() {
            rect.y = block.bottom();
            stopped = true;
        }
    }
    stopped
}
// ANCHOR_END: move_y
