// Opens a screen a second time.

pub fn go(&mut self, screen: Screen) {
    self.stack.push(screen);
}
