// Reads the red channel in place of alpha.

// ANCHOR: mistake
pub fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for y in 0..image.height() {
        for x in 0..image.width() {
            if (image.pixel(x, y) >> 16) & 0xff != 0 {
                mask.set_solid(x, y);
            }
        }
    }
    mask
}
// ANCHOR_END: mistake
