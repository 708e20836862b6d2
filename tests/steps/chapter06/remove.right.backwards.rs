// From the end, a removal moves only what has been looked at.
fn remove_finished(&mut self) {
    for index in (0..self.objects.len()).rev() {
        if self.objects[index].is_finished() {
            self.objects.remove(index);
        }
    }
}
