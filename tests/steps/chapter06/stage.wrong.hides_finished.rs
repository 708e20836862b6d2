// Does not draw the objects that are finished.
fn draw(&self, canvas: &mut Canvas) {
    for object in self.objects.iter().filter(|object| !object.is_finished()) {
        object.draw(canvas, object.position());
    }
}
