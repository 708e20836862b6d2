//! `watch`: a check on each save.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use console::{Key, Term, style};

use super::{Learn, complain};
use crate::course::chapter_name;
use crate::workshop::Progress;
use crate::{files, process};

/// The files are looked at, not subscribed to. That works on any file system,
/// and whether an editor writes into a file or renames another over it.
const POLL: Duration = Duration::from_millis(25);

/// Long enough for an editor to finish one save.
const SETTLE: Duration = Duration::from_millis(10);

type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

impl Learn {
    pub(super) fn watch(&self, asked: Option<u32>) -> Result<()> {
        let mut number = self.open()?.chapter(asked)?.number;
        let keys = keys();
        let (mut checked, mut has_passed) = (None, false);
        let mut current = Progress::peek_current(&self.root);
        while !process::interrupted() {
            // A `start` in another terminal moves the watch along with it.
            let latest = Progress::peek_current(&self.root);
            if let Some(started) = latest.filter(|_| latest != current) {
                (current, number) = (latest, started);
            }
            let stamps = self.stamps(number);
            let result = if checked.as_ref() != Some(&stamps) {
                thread::sleep(SETTLE);
                if self.stamps(number) != stamps {
                    continue;
                }
                checked = Some(stamps);
                clear();
                let status = self.check(Some(number));
                has_passed = matches!(status, Ok(0));
                status.map(drop)
            } else {
                let key = keys.try_recv();
                if let Ok('h' | 's' | 'r') = key {
                    say!("");
                }
                match (key, self.next_chapter(number)) {
                    (Ok('h'), _) => self.hint(Some(number)),
                    (Ok('s'), _) => self.solution(Some(number)),
                    (Ok('r'), _) => self.play(Some(number), None, &[]).map(drop),
                    (Ok('n'), Some(next)) if has_passed => self.start(next).map(|()| number = next),
                    (Ok('c'), _) => {
                        checked = None;
                        continue;
                    }
                    _ => {
                        thread::sleep(POLL);
                        continue;
                    }
                }
            };
            if process::interrupted() {
                break;
            }
            if let Err(error) = result {
                complain(&error);
            }
            show_keys(has_passed && self.next_chapter(number).is_some());
        }
        Ok(())
    }

    /// The size and time of every file that the chapter's verdict may depend on.
    fn stamps(&self, number: u32) -> Stamps {
        let checks = self
            .course
            .root
            .join("tests")
            .join(format!("{}.rs", chapter_name(number)));
        let mut paths = vec![self.root.join("Cargo.toml"), checks];
        for folder in (0..=number).map(|number| self.root.join(chapter_name(number))) {
            paths.extend(
                files::list(&folder)
                    .unwrap_or_default()
                    .iter()
                    .map(|name| folder.join(name)),
            );
        }
        let stamp = |path: PathBuf| {
            let file = fs::metadata(&path).ok()?;
            Some((path, file.len(), file.modified().ok()))
        };
        paths.into_iter().filter_map(stamp).collect()
    }
}

fn clear() {
    let term = Term::stdout();
    if !term.is_term() || term.clear_screen().is_err() {
        say!("");
    }
}

fn show_keys(can_go_on: bool) {
    let keys = [
        ("n", "next"),
        ("h", "hint"),
        ("s", "solution"),
        ("r", "run"),
        ("c", "check"),
        ("q", "quit"),
    ];
    let keys = keys.map(|(key, action)| format!("{} {action}", style(key).bold().cyan()));
    say!(
        "\nWaiting for a save.  {}",
        keys[usize::from(!can_go_on)..].join("  ")
    );
}

/// The keys as they are pressed, or the lines of a pipe. Quitting interrupts at once.
fn keys() -> Receiver<char> {
    let (send, keys) = mpsc::channel();
    let is_terminal = io::stdin().is_terminal() && Term::stdout().is_term();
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
