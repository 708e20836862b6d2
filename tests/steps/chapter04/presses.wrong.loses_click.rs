// Keeps that there was a press, and not where.

fn hold(&mut self, input: &Input) {
    self.waiting.pressed |= input.pressed;
}
