// Builds each word by itself.

fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for (strip, words) in (0..).zip(&mut mask.strips) {
        for (y, word) in (0..).zip(words) {
            for bit in (0..64).rev() {
                *word = *word << 1 | u64::from(image.pixel(strip * 64 + bit, y) >> 31);
            }
        }
    }
    mask
}
