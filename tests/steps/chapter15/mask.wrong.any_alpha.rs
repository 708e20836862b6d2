// Counts the faintest glow as solid.

pub fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for y in 0..image.height() {
        for x in 0..image.width() {
            if alpha(image.pixel(x, y)) > 0 {
                mask.set_solid(x, y);
            }
        }
    }
    mask
}
