//! Watching a chapter or a project.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use anyhow::{Result, ensure};
use console::Term;

use super::live::{Live, Place};
use super::saves::{POLL, Stamp, Stamps, Watched, stamps_of};
use super::{clear, keys};
use crate::command::args::Verb;
use crate::command::screen::Screen;
use crate::command::{Learn, complain, say};
use crate::course::{Id, layout};
use crate::system::process;
use crate::words;
use crate::workshop::{Progress, Workshop};

/// The rows of the terminal that the title, the keys and the cursor take.
const OTHER_ROWS: usize = 4;

impl Learn {
    /// With `plays`, its game is open from the start.
    pub(crate) fn watch(&self, asked: Option<Id>, plays: bool, place: Place) -> Result<()> {
        let mut id = self.open()?.chapter(asked)?.id;
        let keys = keys::listen();
        let (mut checked, mut has_passed) = (None, false);
        let mut current = Progress::peek_current(&self.root);
        let mut live = plays.then(|| Live::new(self, id.name(), place));
        // What `a` or `k` has said stays above the verdict that its file brings about.
        let mut keeps_screen = false;
        let earlier_run = stamps_of(&self.last_run_file(&id.name())?);
        while !process::interrupted() {
            // A `start` in another terminal moves the watch along with it.
            let latest = Progress::peek_current(&self.root);
            if let Some(started) = latest.filter(|_| latest != current) {
                (current, id) = (latest, started);
            }
            live.take_if(|live| live.has_quit().inspect_err(complain).unwrap_or(true));
            if live.take_if(|live| live.package != id.name()).is_some() {
                live = Some(Live::new(self, id.name(), place));
            }
            let watched = self.watched(id);
            let stamps = watched.stamps();
            // Closing a workshop takes a moment, so that waits until the verdict is on the screen.
            let mut opened = None;
            let result = if checked.as_ref() != Some(&stamps) {
                if !watched.has_settled(&stamps) {
                    continue;
                }
                match keeps_screen {
                    true => say(""),
                    false => clear(),
                }
                checked = None;
                let reloaded = live.as_mut().map_or(Ok(()), Live::reload);
                let Some(verdict) = self.verdict_unless_saved(id, &stamps, &mut opened) else {
                    continue;
                };
                checked = Some(stamps);
                keeps_screen = false;
                has_passed = matches!(verdict, Ok((_, 0)));
                verdict
                    .map(|(screen, _)| self.show(screen, id))
                    .and(reloaded)
            } else {
                let key = watched.wait(&stamps, &keys);
                if let Some('h' | 's' | 'r' | 'a' | 'k') = key {
                    say("");
                }
                match (key, self.course.next(id)) {
                    (Some('h'), _) => self.hint(Some(id)),
                    (Some('s'), _) => self.solution(Some(id)),
                    (Some('r'), _) => {
                        let live = live.get_or_insert_with(|| Live::new(self, id.name(), place));
                        live.start_afresh()
                    }
                    (Some(key @ ('a' | 'k')), _) if self.is_own_design(&id.name()) => {
                        let done = match key {
                            'a' => self.accept(Some(id)),
                            _ => self.keep_if_played_since(id, &earlier_run),
                        };
                        keeps_screen = done.is_ok() && watched.stamps() != stamps;
                        if keeps_screen {
                            continue;
                        }
                        done
                    }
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
            let can_go_on = has_passed && self.course.next(id).is_some();
            show_keys(can_go_on, self.is_own_design(&id.name()));
        }
        Ok(())
    }

    /// A run from before the watch is not the one that the learner has in mind.
    fn keep_if_played_since(&self, id: Id, earlier: &[Stamp]) -> Result<()> {
        let last_run = stamps_of(&self.last_run_file(&id.name())?);
        ensure!(
            !last_run.is_empty() && last_run != earlier,
            words::open_the_game_to_keep_a_run()
        );
        self.keep(&id.name(), None).map(drop)
    }

    /// Checks, but gives up as soon as the text of a file changes.
    fn verdict_unless_saved<'a>(
        &'a self,
        id: Id,
        stamps: &Stamps,
        opened: &mut Option<Workshop<'a>>,
    ) -> Option<Result<(Screen, u8)>> {
        let (finish, finished) = mpsc::channel::<()>();
        let verdict = thread::scope(|scope| {
            scope.spawn(move || {
                let before = stamps.contents();
                while finished.recv_timeout(10 * POLL) == Err(RecvTimeoutError::Timeout) {
                    let now = self.watched(id).stamps();
                    if now != *stamps && now.contents() != before {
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

    fn watched(&self, id: Id) -> Watched {
        let checks = [layout::checks_folder(id), layout::checks_file(id)];
        let mut others = Vec::from(checks.map(|path| self.course.root.join(path)));
        others.push(self.root.join("Cargo.toml"));
        let earlier = self.course.order.iter().take_while(|&&other| other != id);
        others.extend(earlier.map(|id| self.root.join(id.name())));
        let own = self.root.join(id.name());
        Watched { own, others }
    }
}

fn show_keys(can_go_on: bool, is_own_design: bool) {
    let mut keys = vec![
        ("n", words::key_next()),
        ("h", words::key_hint()),
        ("s", words::key_solution()),
        ("r", words::key_run()),
        ("c", words::key_check()),
    ];
    if is_own_design {
        keys.extend([("a", words::key_accept()), ("k", words::key_keep_the_run())]);
    }
    keys::show(&keys[usize::from(!can_go_on)..]);
}
