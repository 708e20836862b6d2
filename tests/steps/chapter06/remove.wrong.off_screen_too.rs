// Also removes what has left the screen.
fn remove_finished(&mut self) {
    self.objects
        .retain(|object| !object.is_finished() && object.position().y < 640.0);
}
