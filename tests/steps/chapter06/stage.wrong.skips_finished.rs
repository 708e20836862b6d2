// Leaves out the objects that are finished.
fn update(&mut self) {
    for object in &mut self.objects {
        if !object.is_finished() {
            object.update();
        }
    }
}
