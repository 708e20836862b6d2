//! Chapter 21: one box among others, in a grid.

use chapter12::overlaps;
use chapter21::BroadPhase;
use platform::{Rect, Result};
use serde_json::{Value, json};

use super::rect_json;

/// What the diagram shows. The origin is inside it, so that some cells are negative.
const WORLD: Rect = Rect::new(-120.0, -80.0, 360.0, 240.0);

/// The boxes that stand still: x, y, width and height.
const OTHERS: [[i16; 4]; 20] = [
    [-108, -66, 20, 20],
    [-62, -56, 16, 16],
    [-22, -34, 16, 20],
    [30, -70, 22, 16],
    [92, -50, 18, 18],
    [150, -68, 16, 24],
    [204, -36, 20, 20],
    [-100, -10, 24, 14],
    [-68, 48, 18, 18],
    [22, 62, 14, 14],
    [70, -14, 20, 20],
    [104, 30, 84, 62],
    [146, -22, 16, 16],
    [210, 50, 16, 22],
    [-108, 104, 18, 24],
    [-52, 126, 24, 18],
    [-8, 100, 18, 18],
    [52, 112, 20, 20],
    [128, 130, 18, 16],
    [196, 116, 22, 22],
];

/// The block of cells that `rect` covers, and each other box with how far it got: no test, a
/// test, or a hit.
pub fn cells(rect: Rect, cell_size: f32) -> Result<Value> {
    let others = OTHERS.map(|numbers| {
        let [x, y, width, height] = numbers.map(f32::from);
        Rect::new(x, y, width, height)
    });
    let mut broad_phase = BroadPhase::new(WORLD, cell_size)?;
    broad_phase.fill(others.into_iter().chain([rect]));

    let mut fates = OTHERS.map(|_| "skipped");
    broad_phase.pairs(&mut |a, b| {
        let other = a.min(b);
        if a.max(b) == others.len() {
            let is_hit = overlaps(rect, others[other]);
            fates[other] = if is_hit { "hit" } else { "tested" };
        }
    });
    let block_json = |rect| {
        let block = broad_phase.block_of(rect);
        json!({ "left": block.left, "top": block.top, "right": block.right, "bottom": block.bottom })
    };
    let other_json = |(&rect, fate)| json!({ "box": rect_json(rect), "fate": fate });
    Ok(json!({
        "area": block_json(WORLD),
        "block": block_json(rect),
        "count": broad_phase.block_of(rect).count(),
        "others": Vec::from_iter(others.iter().zip(fates).map(other_json)),
    }))
}
