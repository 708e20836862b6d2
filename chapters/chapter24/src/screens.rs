//! Which screen the player is on, and the way back from it.

// ANCHOR: screen
/// One of the things that the whole picture can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The game's name, and its first menu.
    Title,
    /// The list of levels.
    Levels,
    /// The volume and the language.
    Options,
    /// A level, being played.
    Play,
    /// A level, standing still.
    Pause,
    /// A level has been won.
    Cleared,
    /// The last level has been won.
    Ending,
}
// ANCHOR_END: screen

// ANCHOR: screens
/// The screens that are open. The last to open is on top, and is the current one.
#[derive(Debug)]
pub struct Screens {
    /// Those on top of the title, which never closes.
    stack: Vec<Screen>,
}

impl Screens {
    /// Only the title is open.
    pub fn at_title() -> Screens {
        // Room from the start, so that opening a screen never allocates.
        Screens {
            stack: Vec::with_capacity(8),
        }
    }

    /// The screen on top, which gets the input.
    pub fn current(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Title)
    }

    /// Whether `screen` is the current one, or is anywhere under it.
    pub fn is_open(&self, screen: Screen) -> bool {
        screen == Screen::Title || self.stack.contains(&screen)
    }

    /// Makes `screen` the current one. If it is open already, all that is on top of it closes.
    pub fn go(&mut self, screen: Screen) {
        if !self.is_open(screen) {
            self.stack.push(screen);
        }
        while self.current() != screen {
            self.back();
        }
    }

    /// Closes the current screen, unless it is the title.
    pub fn back(&mut self) {
        self.stack.pop();
    }
}
// ANCHOR_END: screens
