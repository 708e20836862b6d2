// Takes a clear row under the shape to be its end.

fn from_image(image: &Image) -> Mask {
    let mut mask = Mask::empty(image.width(), image.height());
    for y in 0..image.height() {
        let clear = |y| (0..image.width()).all(|x| alpha(image.pixel(x, y)) == 0);
        if y > 0 && clear(y) && !clear(y - 1) {
            break;
        }
        for x in 0..image.width() {
            let pixel = image.pixel(x, y);
            if alpha(pixel) >= SOLID_ALPHA {
                mask.set_solid(x, y);
            }
        }
    }
    mask
}
