// Mirrors a frame about its left edge, so that it jumps when it turns.

pub fn draw(&self, canvas: &mut Canvas, frame: usize, x: i32, y: i32, flipped: bool) {
    let images = if flipped {
        &self.mirrored
    } else {
        &self.frames
    };
    let x = if flipped { x - images[0].width() } else { x };
    draw_image(canvas, &images[frame % images.len()], x, y);
}
