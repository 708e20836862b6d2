//! The window. All that knows of minifb is in this folder. Start with the loop, in `play.rs`.

mod bindings;
mod controls;
mod frame;
mod help;
mod input_method;
#[cfg_attr(target_os = "linux", path = "listener/x11.rs")]
#[cfg_attr(target_os = "macos", path = "listener/macos.rs")]
#[cfg_attr(windows, path = "listener/windows.rs")]
mod listener;
#[cfg(target_os = "macos")]
mod objc;
mod open;
mod play;
mod reload;
mod screen;
mod seeker;
mod signal;
mod strip;
mod system;
#[cfg(target_os = "linux")]
mod x11_text;

pub use help::keys_help;
pub use input_method::avoid_input_method_crash;
pub use reload::{Part, play_part};

use super::flags::{Flags, command};
use super::output::Output;
use crate::{Error, Result, Session};
use open::OpenWindow;

/// Plays in a window of this program's own.
pub fn play(flags: &Flags, session: &mut Session, output: &mut Output) -> Result<()> {
    let (app, title) = (session.app(), play::title(session, flags.mute));
    let mut window = OpenWindow::new(app, &title, flags, app.takes_typing()).map_err(|error| {
        Error::new(format!(
            "{error}\nTo run without one, try:\n  {} --headless --ticks 40 --screenshot frame.png",
            command()
        ))
    })?;
    let mut seeker = seeker::Seeker::default();
    if let Some(tick) = flags.seek {
        // Without the strip, no key could thaw it.
        seeker.open_at(session, tick, session.app().has_debug_strip())?;
    }
    play::play(flags, session, output, seeker, &mut window)
}
