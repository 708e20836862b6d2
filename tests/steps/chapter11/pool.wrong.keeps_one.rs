// Keeps only the latest object.

fn put(&mut self, object: T) {
    self.spare.clear();
    self.spare.push(object);
}
