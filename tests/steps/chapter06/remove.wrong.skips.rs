// Moves on to the next index even after a removal.
fn remove_finished(&mut self) {
    let mut index = 0;
    while index < self.objects.len() {
        if self.objects[index].is_finished() {
            self.objects.remove(index);
        }
        index += 1;
    }
}
