// Keeps the fraction of a width, in f64.
fn wrap(offset: f32, width: f32) -> f32 {
    let widths = f64::from(offset) / f64::from(width);
    ((widths - widths.floor()) * f64::from(width)) as f32
}
