//! `watch`: a check on each save.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use console::{Key, Term, style};

use super::args::Verb;
use super::screen::Screen;
use super::{Learn, complain, say, say_apart};
use crate::course::{Id, layout};
use crate::system::{files, process};
use crate::words;
use crate::workshop::Progress;

/// The files are looked at, not subscribed to. That works on any file system,
/// and whether an editor writes into a file or renames another over it.
const POLL: Duration = Duration::from_millis(25);

/// Long enough for an editor to finish one save.
const SETTLE: Duration = Duration::from_millis(10);

type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// The rows of the terminal that the title, the keys and the cursor take.
const OTHER_ROWS: usize = 4;

impl Learn {
    pub(super) fn watch(&self, asked: Option<Id>) -> Result<()> {
        let mut id = self.open()?.chapter(asked)?.id;
        let keys = keys();
        let (mut checked, mut has_passed) = (None, false);
        let mut current = Progress::peek_current(&self.root);
        while !process::interrupted() {
            // A `start` in another terminal moves the watch along with it.
            let latest = Progress::peek_current(&self.root);
            if let Some(started) = latest.filter(|_| latest != current) {
                (current, id) = (latest, started);
            }
            let stamps = self.stamps(id);
            let result = if checked.as_ref() != Some(&stamps) {
                thread::sleep(SETTLE);
                if self.stamps(id) != stamps {
                    continue;
                }
                clear();
                checked = None;
                let Some(verdict) = self.verdict_unless_saved(id, &stamps) else {
                    continue;
                };
                checked = Some(stamps);
                has_passed = matches!(verdict, Ok((_, 0)));
                verdict.map(|(screen, _)| self.show(screen, id))
            } else {
                let key = keys.try_recv();
                if let Ok('h' | 's' | 'r') = key {
                    say("");
                }
                match (key, self.course.next(id)) {
                    (Ok('h'), _) => self.hint(Some(id)),
                    (Ok('s'), _) => self.solution(Some(id)),
                    (Ok('r'), _) => self.play(Some(&id.name()), None, &[]).map(drop),
                    (Ok('n'), Some(next)) if has_passed => self.start(next).map(|()| id = next),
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
            show_keys(has_passed && self.course.next(id).is_some());
        }
        Ok(())
    }

    /// Checks, but gives up as soon as the text of a file changes.
    fn verdict_unless_saved(&self, id: Id, stamps: &Stamps) -> Option<Result<(Screen, u8)>> {
        // A build may give a file a new time, which is no save.
        let contents =
            |stamps: &Stamps| Vec::from_iter(stamps.iter().map(|(path, ..)| fs::read(path).ok()));
        let before = contents(stamps);
        let (finish, finished) = mpsc::channel::<()>();
        let verdict = thread::scope(|scope| {
            scope.spawn(move || {
                while finished.recv_timeout(4 * POLL) == Err(RecvTimeoutError::Timeout) {
                    let now = self.stamps(id);
                    if now != *stamps && contents(&now) != before {
                        return process::set_outdated(true);
                    }
                }
            });
            let verdict = self.verdict(Some(id));
            drop(finish);
            verdict
        });
        let is_outdated = process::outdated();
        process::set_outdated(false);
        (!is_outdated).then_some(verdict)
    }

    /// Prints a verdict so that its top does not scroll away.
    fn show(&self, mut screen: Screen, id: Id) {
        if let Some((rows, columns)) = Term::stdout().size_checked() {
            let (rows, columns) = (usize::from(rows).saturating_sub(OTHER_ROWS), columns.into());
            if screen.rows(columns) > rows {
                let more = format!("  {}", words::for_the_rest(self.command(Verb::Check, id)));
                screen.shorten(rows + 1, columns, &more);
                clear();
            }
        }
        screen.print();
    }

    /// The size and time of every file that the chapter's verdict may depend on.
    fn stamps(&self, id: Id) -> Stamps {
        let checks = self.course.root.join(layout::checks_file(id));
        let mut paths = vec![self.root.join("Cargo.toml"), checks];
        let earlier = self.course.order.iter().take_while(|&&other| other != id);
        let copies = earlier.chain([&id]).map(|id| self.root.join(id.name()));
        for folder in copies.chain([self.course.root.join(layout::checks_folder(id))]) {
            let names = files::list(&folder).unwrap_or_default();
            paths.extend(names.iter().map(|name| folder.join(name)));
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
        say("");
    }
}

fn show_keys(can_go_on: bool) {
    let keys = [
        ("n", words::key_next()),
        ("h", words::key_hint()),
        ("s", words::key_solution()),
        ("r", words::key_run()),
        ("c", words::key_check()),
        ("q", words::key_quit()),
    ];
    let keys = keys.map(|(key, action)| format!("{} {action}", style(key).bold().cyan()));
    let keys = keys[usize::from(!can_go_on)..].join("  ");
    say_apart(format!("{}  {keys}", words::waiting_for_a_save()));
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
