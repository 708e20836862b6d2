// Clears the canvas first.
fn draw(&self, canvas: &mut Canvas) {
    canvas.pixels.fill(0);
    for object in &self.objects {
        object.draw(canvas, object.position());
    }
}
