// Takes the remainder twice.
fn wrap(offset: f32, width: f32) -> f32 {
    (offset % width + width) % width
}
