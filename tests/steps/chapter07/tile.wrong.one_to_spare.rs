// Begins one copy too far left.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (mut x, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
    x -= self.image.width();
    while x < canvas.width {
        draw_image(canvas, &self.image, x, y);
        x += self.image.width();
    }
}
