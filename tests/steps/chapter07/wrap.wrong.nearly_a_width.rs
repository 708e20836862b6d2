// Takes nearly a width for a whole one.
fn wrap(offset: f32, width: f32) -> f32 {
    let wrapped = offset.rem_euclid(width);
    if wrapped > width - 0.001 {
        0.0
    } else {
        wrapped
    }
}
