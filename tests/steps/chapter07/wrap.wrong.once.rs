// Takes away or adds one width at most.
fn wrap(offset: f32, width: f32) -> f32 {
    if offset >= width {
        offset - width
    } else if offset < 0.0 {
        offset + width
    } else {
        offset
    }
}
