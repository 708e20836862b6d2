// Keeps no list: each screen knows the one that it was opened from.

pub struct Screens {
    top: Screen,
    under: [Option<Screen>; 7],
}

pub fn at_title() -> Screens {
    Screens {
        top: Screen::Title,
        under: [None; 7],
    }
}

pub fn current(&self) -> Screen {
    self.top
}

pub fn is_open(&self, screen: Screen) -> bool {
    std::iter::successors(Some(self.top), |&it| self.under[it as usize]).any(|it| it == screen)
}

pub fn go(&mut self, screen: Screen) {
    if !self.is_open(screen) {
        self.under[screen as usize] = Some(self.top);
    }
    self.top = screen;
}

pub fn back(&mut self) {
    self.top = self.under[self.top as usize].unwrap_or(self.top);
}
