// Draws enough copies for a small offset only.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (mut x, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
    for _ in 0..canvas.width / self.image.width() + 12 {
        draw_image(canvas, &self.image, x, y);
        x += self.image.width();
    }
}
