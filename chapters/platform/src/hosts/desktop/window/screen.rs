//! What the loop shows its frames on: a window, or the pipe to another process that has one.

use super::signal::Signal;
use crate::{Canvas, Result};
use std::collections::VecDeque;
use std::time::Duration;

pub trait Screen {
    /// Shows a frame, waits until the next is due, and says in `look` what happened meanwhile.
    fn show(&mut self, canvas: &Canvas, standing: &Standing, look: &mut Look) -> Result<()>;
}

/// How things stand at a frame, apart from the run itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub title: String,
    /// To be written over the picture, unless it is empty.
    pub note: String,
    /// The tick that the player is looking at, or that a seek is on its way to.
    pub tick: u64,
    /// Then the next frame is due at once.
    pub is_seeking: bool,
    pub is_frozen: bool,
    pub shows_hitboxes: bool,
    pub is_muted: bool,
}

/// What has happened to a window since the last frame.
#[derive(Debug, Default, PartialEq)]
pub struct Look {
    pub elapsed: Duration,
    pub signals: VecDeque<Signal>,
    pub window_size: (usize, usize),
    /// The window is minimised, or the player has left it for another.
    pub is_put_away: bool,
    pub is_closed: bool,
}
