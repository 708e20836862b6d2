// Keeps the whole image, and finds each pixel as it draws.

pub struct Sheet {
    image: Image,
    width: i32,
    height: i32,
    across: usize,
    count: usize,
}

pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sheet> {
    let (across, down) = count_frames(image, width, height)?;
    Ok(Sheet {
        image: image.clone(),
        width,
        height,
        across: across as usize,
        count: (across * down) as usize,
    })
}

pub fn draw(&self, canvas: &mut Canvas, frame: usize, x: i32, y: i32, flipped: bool) {
    let frame = frame % self.count;
    let left = (frame % self.across) as i32 * self.width;
    let top = (frame / self.across) as i32 * self.height;
    for down in 0..self.height {
        for across in 0..self.width {
            let (to_x, to_y) = (x + across, y + down);
            if (0..canvas.width).contains(&to_x) && (0..canvas.height).contains(&to_y) {
                let from = if flipped {
                    self.width - 1 - across
                } else {
                    across
                };
                let over = self.image.pixel(left + from, top + down);
                let under = &mut canvas.row_mut(to_y)[to_x as usize];
                *under = chapter05::blend(*under, over);
            }
        }
    }
}
