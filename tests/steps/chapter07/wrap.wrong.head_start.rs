// Adds a hundred widths, and hopes that is enough.
fn wrap(offset: f32, width: f32) -> f32 {
    (offset + 100.0 * width) % width
}
