// Leaves a row at its first empty pixel, with `break` for `continue`.

fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for y in 0..image.height() {
        for x in 0..image.width() {
            let pixel = image.pixel(x, y);
            if pixel == 0 {
                break;
            }
            if alpha(pixel) >= SOLID_ALPHA {
                mask.set_solid(x, y);
            }
        }
    }
    mask
}
