// Keeps the sign of a negative offset.
fn wrap(offset: f32, width: f32) -> f32 {
    offset % width
}
