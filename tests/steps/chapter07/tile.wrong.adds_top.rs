// Adds `top`, which `at` holds already.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (mut x, y) = (at + Vec2::new(-self.offset, self.top)).to_pixel();
    while x < canvas.width {
        draw_image(canvas, &self.image, x, y);
        x += self.image.width();
    }
}
