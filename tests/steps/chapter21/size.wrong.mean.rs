// Takes the mean, which one giant pulls up.

pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    let total: f32 = boxes.iter().map(|rect| rect.width.max(rect.height)).sum();
    (total / boxes.len() as f32 * 2.0).max(1.0)
}
