// Leaves out a pixel whose alpha is exactly the threshold.

pub fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for y in 0..image.height() {
        for x in 0..image.width() {
            if alpha(image.pixel(x, y)) > SOLID_ALPHA {
                mask.set_solid(x, y);
            }
        }
    }
    mask
}
