// Keeps the latest death.

fn listen(&mut self, deaths: &Events<Death>) {
    for death in deaths.read() {
        self.cause = Some(*death);
    }
}
