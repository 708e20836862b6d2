// Leaves the starter's two lines above the loop.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (x, y) = at.to_pixel();
    draw_image(canvas, &self.image, x, y);
    let (mut x, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
    while x < canvas.width {
        draw_image(canvas, &self.image, x, y);
        x += self.image.width();
    }
}
