// Takes a click at (0, 0) for no click.

fn hold(&mut self, input: &Input) {
    if input.pressed {
        let click = input.click.filter(|&point| point != platform::Vec2::ZERO);
        self.waiting = Input::new(true, click);
    }
}
