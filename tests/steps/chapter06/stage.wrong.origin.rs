// Draws everything in the corner.
fn draw(&self, canvas: &mut Canvas) {
    for object in &self.objects {
        object.draw(canvas, platform::Vec2::ZERO);
    }
}
