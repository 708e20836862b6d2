// Shows the last frame for every number past it.

pub fn draw(&self, canvas: &mut Canvas, frame: usize, x: i32, y: i32, flipped: bool) {
    let images = if flipped {
        &self.mirrored
    } else {
        &self.frames
    };
    draw_image(canvas, &images[frame.min(images.len() - 1)], x, y);
}
