// Brings an open screen to the top, and leaves the others open.

pub fn go(&mut self, screen: Screen) {
    self.stack.retain(|&other| other != screen);
    self.stack.push(screen);
}
