// Keeps the starter's call for the first copy, and loops for the rest.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (mut x, y) = at.to_pixel();
    x -= self.offset as i32 % self.image.width();
    draw_image(canvas, &self.image, x, y);
    while x + self.image.width() < canvas.width {
        x += self.image.width();
        draw_image(canvas, &self.image, x, y);
    }
}
