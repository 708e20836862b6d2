//! `watch`: a check on each save.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use console::{Key, Term, style};

use super::args::Verb;
use super::screen::Screen;
use super::{Learn, complain, say, say_apart};
use crate::course::{Id, layout};
use crate::system::{files, process};
use crate::words;
use crate::workshop::{Progress, Workshop};

/// The files are looked at, not subscribed to. That works on any file system, and whether an editor
/// writes into a file or renames another over it. This is the pause between looks at the chapter.
const POLL: Duration = Duration::from_millis(10);

/// The same for all else that its verdict depends on, which is many more files.
const SLOW_POLL: Duration = Duration::from_millis(250);

/// Long enough for an editor to finish one save.
const SETTLE: Duration = Duration::from_millis(10);

/// A file, with its size and time.
type Stamp = (PathBuf, u64, Option<SystemTime>);

/// Every file that a chapter's verdict may depend on.
#[derive(PartialEq)]
struct Stamps {
    own: Vec<Stamp>,
    others: Vec<Stamp>,
}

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
            let (looked, stamps) = (Instant::now(), self.stamps(id));
            // Closing a workshop takes a moment, so that waits until the verdict is on the screen.
            let mut opened = None;
            let result = if checked.as_ref() != Some(&stamps) {
                thread::sleep(SETTLE.saturating_sub(looked.elapsed()));
                if self.own_stamps(id) != stamps.own {
                    continue;
                }
                clear();
                checked = None;
                let Some(verdict) = self.verdict_unless_saved(id, &stamps, &mut opened) else {
                    continue;
                };
                checked = Some(stamps);
                has_passed = matches!(verdict, Ok((_, 0)));
                verdict.map(|(screen, _)| self.show(screen, id))
            } else {
                let key = self.wait(id, &stamps, &keys);
                if let Some('h' | 's' | 'r') = key {
                    say("");
                }
                match (key, self.course.next(id)) {
                    (Some('h'), _) => self.hint(Some(id)),
                    (Some('s'), _) => self.solution(Some(id)),
                    (Some('r'), _) => self.play(Some(&id.name()), None, &[]).map(drop),
                    (Some('n'), Some(next)) if has_passed => self.start(next).map(|()| id = next),
                    (Some('c'), _) => {
                        checked = None;
                        continue;
                    }
                    _ => continue,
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

    /// Waits for a key. It gives none if the chapter is saved, or it is time to look at the rest.
    fn wait(&self, id: Id, stamps: &Stamps, keys: &Receiver<char>) -> Option<char> {
        let began = Instant::now();
        while began.elapsed() < SLOW_POLL
            && !process::interrupted()
            && self.own_stamps(id) == stamps.own
        {
            if let Ok(key) = keys.try_recv() {
                return Some(key);
            }
            thread::sleep(POLL);
        }
        None
    }

    /// Checks, but gives up as soon as the text of a file changes.
    fn verdict_unless_saved<'a>(
        &'a self,
        id: Id,
        stamps: &Stamps,
        opened: &mut Option<Workshop<'a>>,
    ) -> Option<Result<(Screen, u8)>> {
        // A build may give a file a new time, which is no save.
        let contents = |stamps: &Stamps| {
            let files = stamps.own.iter().chain(&stamps.others);
            Vec::from_iter(files.map(|(path, ..)| fs::read(path).ok()))
        };
        let (finish, finished) = mpsc::channel::<()>();
        let verdict = thread::scope(|scope| {
            scope.spawn(move || {
                let before = contents(stamps);
                while finished.recv_timeout(10 * POLL) == Err(RecvTimeoutError::Timeout) {
                    let now = self.stamps(id);
                    if now != *stamps && contents(&now) != before {
                        return process::set_outdated(true);
                    }
                }
            });
            let verdict = self
                .open()
                .and_then(|it| self.verdict(opened.insert(it), Some(id)));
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

    fn own_stamps(&self, id: Id) -> Vec<Stamp> {
        stamps_in(&self.root.join(id.name()))
    }

    fn stamps(&self, id: Id) -> Stamps {
        let own = self.own_stamps(id);
        let checks = self.course.root.join(layout::checks_file(id));
        let mut others = stamps_in(&self.course.root.join(layout::checks_folder(id)));
        others.extend(
            [self.root.join("Cargo.toml"), checks]
                .into_iter()
                .filter_map(stamp),
        );
        for &earlier in self.course.order.iter().take_while(|&&other| other != id) {
            others.extend(self.own_stamps(earlier));
        }
        Stamps { own, others }
    }
}

fn stamps_in(folder: &Path) -> Vec<Stamp> {
    let names = files::list(folder).unwrap_or_default();
    Vec::from_iter(names.iter().filter_map(|name| stamp(folder.join(name))))
}

fn stamp(path: PathBuf) -> Option<Stamp> {
    let file = fs::metadata(&path).ok()?;
    Some((path, file.len(), file.modified().ok()))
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
