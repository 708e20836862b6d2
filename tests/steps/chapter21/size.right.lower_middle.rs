// Selects the lower of the middle sides, and sorts no further.

pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    let mut sides: Vec<f32> = boxes
        .iter()
        .map(|rect| rect.width.max(rect.height))
        .collect();
    match sides.len() {
        0 => 1.0,
        count => (*sides
            .select_nth_unstable_by((count - 1) / 2, f32::total_cmp)
            .1
            * 2.0)
            .max(1.0),
    }
}
