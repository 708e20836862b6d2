// A range with a step, and another rounding.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let left = (at.x - self.offset).round() as i32;
    for x in (left..=canvas.width).step_by(self.image.width() as usize) {
        draw_image(canvas, &self.image, x, at.y as i32);
    }
}
