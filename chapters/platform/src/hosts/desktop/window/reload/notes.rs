//! What the keeper writes over the game's picture.

use crate::hosts::desktop::window::bindings::{Bindings, Command, Meaning, name};
use crate::hosts::desktop::window::frame::with_note;
use crate::hosts::desktop::window::seeker::another_run;
use crate::{App, Canvas};

/// The terminal has all of a cause that is longer.
const MOST_LINES: usize = 5;
const MOST_LETTERS: usize = 300;

#[derive(Default)]
pub struct Notes {
    pub is_broken: bool,
    /// The tick on which the game has stopped, and why.
    pub stop: Option<(u64, String)>,
    pub differs_at: Option<u64>,
}

impl Notes {
    /// `players_note` came with the picture.
    pub fn over(&self, picture: &Canvas, players_note: &str, app: &App) -> Canvas {
        let mut lines = Vec::new();
        if self.is_broken {
            lines.push("The code does not compile, so this is the old game.".to_owned());
        }
        if let Some((tick, cause)) = &self.stop {
            let bindings = Bindings::of(app);
            let key = |command| bindings.buttons(Meaning::Command(command)).next().map(name);
            let mut ways = vec!["Save to go on.".to_owned()];
            let back = key(Command::Back).filter(|_| *tick > 0);
            ways.extend(back.map(|key| format!("{key} steps back.")));
            ways.extend(key(Command::Restart).map(|key| format!("{key} starts afresh.")));
            lines.extend([
                format!("Stopped on tick {tick}"),
                shortened(cause),
                ways.join(" "),
            ]);
        } else {
            lines.extend(Some(players_note.to_owned()).filter(|note| !note.is_empty()));
        }
        lines.extend(
            self.differs_at
                .map(another_run)
                .filter(|note| note != players_note),
        );
        match lines.is_empty() {
            true => picture.clone(),
            false => with_note(picture, &lines.join("\n")),
        }
    }
}

fn shortened(cause: &str) -> String {
    let lines = Vec::from_iter(cause.lines());
    let start = lines[..lines.len().min(MOST_LINES)].join("\n");
    let start = String::from_iter(start.chars().take(MOST_LETTERS));
    let is_whole = start == lines.join("\n");
    start + if is_whole { "" } else { "..." }
}
