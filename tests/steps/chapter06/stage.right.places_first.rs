// Asks for every position before it draws.
fn draw(&self, canvas: &mut Canvas) {
    let places: Vec<_> = self
        .objects
        .iter()
        .map(|object| object.position())
        .collect();
    for (object, at) in self.objects.iter().zip(places) {
        object.draw(canvas, at);
    }
}
