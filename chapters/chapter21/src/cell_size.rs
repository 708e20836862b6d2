//! How large a cell should be.

use platform::Rect;

// ANCHOR: cell_size_for
/// A cell size that suits most of these boxes, in pixels.
pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    let longer_side = |rect: &Rect| rect.width.max(rect.height);
    let mut sides: Vec<f32> = boxes.iter().map(longer_side).collect();
    sides.sort_by(f32::total_cmp);
    let median = sides.get(sides.len() / 2).unwrap_or(&0.0);
    (median * 2.0).max(1.0)
}
// ANCHOR_END: cell_size_for
