// Leaves out objects that it takes to be off the canvas.
fn draw(&self, canvas: &mut Canvas) {
    for object in &self.objects {
        if object.position().y < canvas.height as f32 {
            object.draw(canvas, object.position());
        }
    }
}
