// Applies the limit before it doubles.

pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    let mut sides: Vec<f32> = boxes
        .iter()
        .map(|rect| rect.width.max(rect.height))
        .collect();
    sides.sort_by(f32::total_cmp);
    let median = sides.get(sides.len() / 2).unwrap_or(&0.0);
    median.max(1.0) * 2.0
}
