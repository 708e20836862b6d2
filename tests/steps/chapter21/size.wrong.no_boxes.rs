// Panics when there are no boxes.

pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    let mut sides: Vec<f32> = boxes
        .iter()
        .map(|rect| rect.width.max(rect.height))
        .collect();
    sides.sort_by(f32::total_cmp);
    let median = sides[sides.len() / 2];
    (median * 2.0).max(1.0)
}
