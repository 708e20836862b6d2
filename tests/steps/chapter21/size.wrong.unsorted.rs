// Takes the middle of the list as it comes.

pub fn cell_size_for(boxes: &[Rect]) -> f32 {
    let sides: Vec<f32> = boxes
        .iter()
        .map(|rect| rect.width.max(rect.height))
        .collect();

    let median = sides.get(sides.len() / 2).unwrap_or(&0.0);
    (median * 2.0).max(1.0)
}
