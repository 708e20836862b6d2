// Takes any size, and leaves out what is over.

pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sheet> {
    let (across, down) = (image.width() / width, image.height() / height);
    let (mut frames, mut mirrored) = (Vec::new(), Vec::new());
    for frame in 0..across * down {
        let (left, top) = (frame % across * width, frame / across * height);
        let (mut pixels, mut backwards) = (Vec::new(), Vec::new());
        for y in top..top + height {
            let row = &image.row(y)[left as usize..][..width as usize];
            pixels.extend(row);
            backwards.extend(row.iter().rev());
        }
        frames.push(Image::new(width, height, pixels));
        mirrored.push(Image::new(width, height, backwards));
    }
    Ok(Sheet { frames, mirrored })
}
