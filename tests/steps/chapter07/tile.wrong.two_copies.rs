// Two copies are enough only for an image as wide as the canvas.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (x, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
    draw_image(canvas, &self.image, x, y);
    draw_image(canvas, &self.image, x + self.image.width(), y);
}
