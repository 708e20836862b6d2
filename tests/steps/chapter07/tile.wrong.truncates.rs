// Rounds each copy towards 0, so the first two overlap when the offset has a fraction.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let mut x = at.x - self.offset;
    while x < canvas.width as f32 {
        draw_image(canvas, &self.image, x as i32, at.y as i32);
        x += self.width();
    }
}
