// One width at a time.
fn wrap(offset: f32, width: f32) -> f32 {
    let mut offset = offset;
    while offset >= width {
        offset -= width;
    }
    while offset < 0.0 {
        offset += width;
    }
    offset
}
