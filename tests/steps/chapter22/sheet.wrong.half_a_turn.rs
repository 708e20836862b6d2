// Reverses all of the pixels, which turns a frame upside down too.

pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sheet> {
    let (across, down) = count_frames(image, width, height)?;
    let (mut frames, mut mirrored) = (Vec::new(), Vec::new());
    for frame in 0..across * down {
        let (left, top) = (frame % across * width, frame / across * height);
        let (mut pixels, mut backwards) = (Vec::new(), Vec::new());
        for y in top..top + height {
            let row = &image.row(y)[left as usize..][..width as usize];
            pixels.extend(row);
            backwards.extend(row);
        }
        frames.push(Image::new(width, height, pixels));
        backwards.reverse();
        mirrored.push(Image::new(width, height, backwards));
    }
    Ok(Sheet { frames, mirrored })
}
