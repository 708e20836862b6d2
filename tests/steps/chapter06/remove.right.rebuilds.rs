// Builds a new list.
fn remove_finished(&mut self) {
    let objects = std::mem::take(&mut self.objects).into_iter();
    self.objects = objects.filter(|object| !object.is_finished()).collect();
}
