// Counts the copies, rounds up, and draws the last one first.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let (left, width) = ((at.x - self.offset).ceil() as i32, self.image.width());
    for copy in (0..=(canvas.width - left) / width).rev() {
        draw_image(canvas, &self.image, left + copy * width, at.y as i32);
    }
}
