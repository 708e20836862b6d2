// Rounds each copy, and a half goes away from 0.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let mut x = at.x - self.offset;
    while x < canvas.width as f32 {
        draw_image(canvas, &self.image, x.round() as i32, at.y as i32);
        x += self.width();
    }
}
