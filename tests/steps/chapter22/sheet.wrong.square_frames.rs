// Finds a row of frames by their width, and keeps that inside the image.

pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sheet> {
    let (across, down) = count_frames(image, width, height)?;
    let (mut frames, mut mirrored) = (Vec::new(), Vec::new());
    for frame in 0..across * down {
        let left = frame % across * width;
        let top = (frame / across * width).min(image.height() - height);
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
