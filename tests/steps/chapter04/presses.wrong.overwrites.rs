// Lets a frame with no input wipe out a waiting press.

fn hold(&mut self, input: &Input) {
    self.waiting = *input;
}
