// Adds the two middle sides, which is twice their mean.

pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    if boxes.is_empty() {
        return 1.0;
    }
    let mut sides: Vec<f32> = boxes
        .iter()
        .map(|rect| rect.width.max(rect.height))
        .collect();
    sides.sort_by(|a, b| b.total_cmp(a));
    (sides[(sides.len() - 1) / 2] + sides[sides.len() / 2]).max(1.0)
}
