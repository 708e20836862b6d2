// Keeps the fraction, and rounds every copy down.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let mut x = at.x - self.offset;
    while x < canvas.width as f32 {
        draw_image(canvas, &self.image, x.floor() as i32, at.y as i32);
        x += self.width();
    }
}
