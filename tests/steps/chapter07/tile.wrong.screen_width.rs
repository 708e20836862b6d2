// Stops at the screen's edge, on any canvas.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (mut x, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
    while x < platform::WIDTH {
        draw_image(canvas, &self.image, x, y);
        x += self.image.width();
    }
}
