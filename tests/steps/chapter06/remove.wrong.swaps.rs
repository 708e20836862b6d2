// Fills each hole with the last object, which changes the layers.
fn remove_finished(&mut self) {
    while let Some(index) = self.objects.iter().position(|o| o.is_finished()) {
        self.objects.swap_remove(index);
    }
}
