// Mirrors the whole sheet, and then takes its frames from the right.

pub struct Sheet {
    pairs: Vec<[Image; 2]>,
}

pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sheet> {
    let (across, down) = count_frames(image, width, height)?;
    let rows = (0..image.height()).flat_map(|y| image.row(y).iter().rev().copied());
    let mirror = Image::new(image.width(), image.height(), rows.collect());
    let part = |from: &Image, column: i32, row: i32| {
        let pixel = |n| from.pixel(column * width + n % width, row * height + n / width);
        Image::new(width, height, (0..width * height).map(pixel).collect())
    };
    let mut pairs = Vec::new();
    for row in 0..down {
        for column in 0..across {
            pairs.push([
                part(image, column, row),
                part(&mirror, across - 1 - column, row),
            ]);
        }
    }
    Ok(Sheet { pairs })
}

pub fn draw(&self, canvas: &mut Canvas, frame: usize, x: i32, y: i32, flipped: bool) {
    let pair = &self.pairs[frame % self.pairs.len()];
    draw_image(canvas, &pair[usize::from(flipped)], x, y);
}
