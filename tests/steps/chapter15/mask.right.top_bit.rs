// Walks the rows, and reads the top bit of alpha.

pub fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for y in 0..image.height() {
        for (x, pixel) in image.row(y).iter().enumerate() {
            mask.strips[x / 64][y as usize] |= u64::from(pixel >> 31) << (x % 64);
        }
    }
    mask
}
