// Draws as many copies as it takes to fill the canvas at rest.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let width = self.image.width();
    let (left, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
    let copies = (canvas.width + width - 1) / width;
    for copy in 0..copies {
        draw_image(canvas, &self.image, left + copy * width, y);
    }
}
