// Draws from the front to the back.
fn draw(&self, canvas: &mut Canvas) {
    for object in self.objects.iter().rev() {
        object.draw(canvas, object.position());
    }
}
