// Makes the cells large enough for the largest box.

// ANCHOR: mistake
pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    let sides = boxes.iter().map(|rect| rect.width.max(rect.height));
    (sides.fold(0.0, f32::max) * 2.0).max(1.0)
}
// ANCHOR_END: mistake
