// Takes white to be the background.

fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for y in 0..image.height() {
        for x in 0..image.width() {
            let pixel = image.pixel(x, y);
            if alpha(pixel) >= SOLID_ALPHA && pixel != 0xFFFF_FFFF {
                mask.set_solid(x, y);
            }
        }
    }
    mask
}
