// Counts the whole widths.
fn wrap(offset: f32, width: f32) -> f32 {
    offset - (offset / width).floor() * width
}
