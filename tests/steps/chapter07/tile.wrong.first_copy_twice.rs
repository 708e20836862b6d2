// Draws the first copy before the loop, and again in it.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (mut x, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
    draw_image(canvas, &self.image, x, y);
    while x < canvas.width {
        draw_image(canvas, &self.image, x, y);
        x += self.image.width();
    }
}
