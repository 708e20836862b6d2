//! What each screen's menu holds, and where its rows are.

use platform::Rect;

use crate::{LOUDEST, Progress, Screen};

/// What one row of a menu does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    /// Plays the last level that is open.
    Continue,
    /// Plays this level, if it is open. The first is 0.
    Level(usize),
    /// Plays the same level from its start.
    Again,
    /// Plays the level after it.
    Next,
    /// Goes to this screen.
    Go(Screen),
    /// Goes back a screen.
    Back,
    /// Changes the volume.
    Volume,
    /// Changes the language.
    Language,
}

/// A screen's menu, from the top.
pub fn items(screen: Screen) -> &'static [Item] {
    use Item::{Again, Back, Continue, Go, Language, Level, Next, Volume};
    match screen {
        Screen::Title => &[Continue, Go(Screen::Levels), Go(Screen::Options)],
        Screen::Levels => &[Level(0), Level(1), Level(2), Back],
        Screen::Options => &[Volume, Language, Back],
        Screen::Play => &[],
        Screen::Pause => &[
            Go(Screen::Play),
            Again,
            Go(Screen::Options),
            Go(Screen::Title),
        ],
        Screen::Cleared => &[Next, Again, Go(Screen::Title)],
        Screen::Ending => &[Go(Screen::Title)],
    }
}

/// The boxes of a screen's rows. It uses one for each of its [`items`].
pub fn rows(screen: Screen) -> [Rect; 4] {
    let (middle, top, width) = match screen {
        Screen::Title => (120.0, 92.0, 112.0),
        Screen::Levels | Screen::Options => (192.0, 78.0, 208.0),
        Screen::Play | Screen::Pause => (192.0, 78.0, 112.0),
        Screen::Cleared => (192.0, 104.0, 112.0),
        Screen::Ending => (192.0, 184.0, 112.0),
    };
    [0.0, 1.0, 2.0, 3.0].map(|row| Rect::new(middle - width / 2.0, top + row * 25.0, width, 22.0))
}

/// Where a click in the volume's `row` sets each volume, from 0 up.
pub fn notches(row: Rect) -> [Rect; LOUDEST as usize + 1] {
    std::array::from_fn(|volume| {
        let from_right = 6.0 + 16.0 * (LOUDEST as usize + 1 - volume) as f32;
        Rect::new(row.right() - from_right, row.y, 16.0, row.height)
    })
}

impl Item {
    /// What its row says.
    pub fn label(self, progress: &Progress) -> &'static str {
        let words = progress.language.words();
        match self {
            Item::Continue if progress.last_open_level() == 0 => words.play,
            Item::Continue => words.carry_on,
            Item::Level(level) => words.level_names[level],
            Item::Again => words.again,
            Item::Next => words.next,
            Item::Go(Screen::Levels) => words.levels,
            Item::Go(Screen::Options) => words.options,
            Item::Go(Screen::Play) => words.resume,
            Item::Go(_) => words.to_title,
            Item::Back => words.back,
            Item::Volume => words.volume,
            Item::Language => words.language,
        }
    }
}
