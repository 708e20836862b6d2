// Copies one field at a time.

fn hold(&mut self, input: &Input) {
    if input.pressed {
        self.waiting.click = input.click;
    }
    self.waiting.pressed |= input.pressed;
}
