// Keeps the finished ones.
fn remove_finished(&mut self) {
    self.objects.retain(|object| object.is_finished());
}
