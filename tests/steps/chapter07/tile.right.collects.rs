// Rounds towards 0, once, and lists the places before drawing.
fn draw(&self, canvas: &mut Canvas, at: Vec2) {
    let left = (at.x - self.offset) as i32;
    let width = self.image.width() as usize;
    let places: Vec<i32> = (left..canvas.width).step_by(width).collect();
    for x in places {
        draw_image(canvas, &self.image.clone(), x, at.y as i32);
    }
}
