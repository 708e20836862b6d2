// Does the job of `remove_finished` as well.
fn update(&mut self) {
    for object in &mut self.objects {
        object.update();
    }
    self.objects.retain(|object| !object.is_finished());
}
