// Remembers only the screen before this one.

pub struct Screens {
    current: Screen,
    previous: Screen,
}

pub fn at_title() -> Screens {
    Screens {
        current: Screen::Title,
        previous: Screen::Title,
    }
}

pub fn current(&self) -> Screen {
    self.current
}

pub fn is_open(&self, screen: Screen) -> bool {
    [Screen::Title, self.previous, self.current].contains(&screen)
}

pub fn go(&mut self, screen: Screen) {
    (self.previous, self.current) = (self.current, screen);
}

pub fn back(&mut self) {
    (self.previous, self.current) = (Screen::Title, self.previous);
}
