// Drops an object when the pool already holds 16.

fn put(&mut self, object: T) {
    if self.spare.len() < 16 {
        self.spare.push(object);
    }
}
