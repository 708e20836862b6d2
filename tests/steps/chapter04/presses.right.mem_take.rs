// Compares with no input, and lets the standard library swap.

fn hold(&mut self, input: &Input) {
    if *input != Input::NONE {
        self.waiting = Input::new(true, input.click);
    }
}

fn take(&mut self) -> Input {
    std::mem::take(&mut self.waiting)
}
