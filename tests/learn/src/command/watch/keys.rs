//! The keys of the terminal, while it watches.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use console::{Key, Term, style};
#[cfg(unix)]
use rustix::termios;

use crate::command::say_apart;
use crate::system::process;
use crate::words;

/// Lists each key with what it does, and `q`.
pub(super) fn show(keys: &[(&str, String)]) {
    let quit = ("q", words::key_quit());
    let keys = keys.iter().chain([&quit]);
    let keys = keys.map(|(key, action)| format!("{} {action}", style(key).bold().cyan()));
    let keys = Vec::from_iter(keys).join("  ");
    say_apart(format!("{}  {keys}", words::waiting_for_a_save()));
}

/// The keys as they are pressed, or the lines of a pipe.
pub(super) struct Keys {
    pressed: Receiver<char>,
    #[cfg(unix)]
    usual_mode: Option<termios::Termios>,
}

impl Keys {
    pub(super) fn next(&self) -> Option<char> {
        self.pressed.try_recv().ok()
    }
}

/// A watch that ends by its window or by a signal does so in the middle of a read.
#[cfg(unix)]
impl Drop for Keys {
    fn drop(&mut self) {
        if let Some(mode) = &self.usual_mode {
            _ = termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, mode);
        }
    }
}

/// Quitting interrupts at once.
pub(super) fn listen() -> Keys {
    let (send, pressed) = mpsc::channel();
    let is_terminal = io::stdin().is_terminal() && Term::stdout().is_term();
    let keys = Keys {
        pressed,
        #[cfg(unix)]
        usual_mode: termios::tcgetattr(io::stdin()).ok().filter(|_| is_terminal),
    };
    // The terminal is raw only during a read, so none may begin after the last key.
    thread::spawn(move || {
        while let Some(key) = if is_terminal {
            key_pressed()
        } else {
            key_piped()
        } {
            if key == 'q' || send.send(key).is_err() {
                return process::interrupt();
            }
        }
    });
    keys
}

fn key_pressed() -> Option<char> {
    Some(match Term::stdout().read_key_raw() {
        Ok(Key::CtrlC | Key::Char('\u{4}')) | Err(_) => 'q',
        Ok(Key::Char(key)) => key.to_ascii_lowercase(),
        Ok(Key::Enter) => 'c',
        Ok(_) => ' ',
    })
}

fn key_piped() -> Option<char> {
    let line = io::stdin().lines().next()?.ok()?;
    Some(
        line.trim()
            .chars()
            .next()
            .unwrap_or('c')
            .to_ascii_lowercase(),
    )
}
