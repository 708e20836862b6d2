// Updates the bird, and nothing else.
fn update(&mut self) {
    if let Some(object) = self.objects.first_mut() {
        object.update();
    }
}
