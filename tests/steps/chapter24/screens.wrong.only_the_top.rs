// Says that only the title and the current screen are open.

pub fn is_open(&self, screen: Screen) -> bool {
    screen == Screen::Title || screen == self.current()
}
