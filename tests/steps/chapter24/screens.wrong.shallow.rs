// Has room for only five screens on top of the title.

pub fn go(&mut self, screen: Screen) {
    if !self.is_open(screen) {
        self.stack.truncate(4);
        self.stack.push(screen);
    }
    while self.current() != screen {
        self.back();
    }
}
