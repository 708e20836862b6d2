// Mirrors the whole sheet, which also turns the order of its frames round.

pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sheet> {
    let (across, down) = count_frames(image, width, height)?;
    let (mut frames, mut mirrored) = (Vec::new(), Vec::new());
    for frame in 0..across * down {
        let (left, top) = (frame % across * width, frame / across * height);
        let (mut pixels, mut backwards) = (Vec::new(), Vec::new());
        for y in top..top + height {
            let row = &image.row(y)[left as usize..][..width as usize];
            pixels.extend(row);
            // ANCHOR: mistake
            let whole_row = image.row(y).iter().rev();
            backwards.extend(whole_row.skip(left as usize).take(width as usize));
            // ANCHOR_END: mistake
        }
        frames.push(Image::new(width, height, pixels));
        mirrored.push(Image::new(width, height, backwards));
    }
    Ok(Sheet { frames, mirrored })
}
