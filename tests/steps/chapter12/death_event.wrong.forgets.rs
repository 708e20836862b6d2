// Forgets the death on the next quiet tick.

fn listen(&mut self, deaths: &Events<Death>) {
    self.cause = deaths.read().first().copied();
}
