//! Watching a game of the learner's own.

use anyhow::{Result, anyhow};

use super::live::{Live, Place};
use super::own_tests::OwnTests;
use super::saves::{Watched, stamps_of};
use super::{clear, keys};
use crate::command::{Learn, complain, say};
use crate::course::Id;
use crate::system::paths::shown;
use crate::system::process;
use crate::words;
use crate::workshop::Workshop;

impl Learn {
    pub(crate) fn watch_game(&self, typed: &str, place: Place) -> Result<()> {
        let workshop = self.open()?;
        let package = self.package(&workshop, Some(typed))?;
        let mut watched = self.watched_game(&workshop, &package);
        drop(workshop);
        let mut live = Live::new(self, package.clone(), place);
        live.claim()?;
        let last_run = self.last_run_file(&package)?;
        let earlier_run = stamps_of(&last_run);
        let keys = keys::listen();
        let (mut loaded, mut tests) = (None, None);
        while !process::interrupted() && !live.has_quit()? {
            let stamps = watched.stamps();
            let result = if loaded.as_ref() != Some(&stamps) {
                // They have cargo's lock, and the picture must not wait for it.
                tests = None;
                if !watched.has_settled(&stamps) {
                    continue;
                }
                loaded = Some(stamps);
                clear();
                say(words::playing(shown(&watched.own)));
                let has_reloaded = live.reload_as_before();
                let reloaded = self.open().and_then(|mut workshop| {
                    // The save may have been of a manifest.
                    (self.package(&workshop, Some(&package)))
                        .inspect_err(|_| live.show_broken())?;
                    watched = self.watched_game(&workshop, &package);
                    live.reload_and_explain(&mut workshop, has_reloaded?)
                });
                match reloaded {
                    Ok(Some(commands)) => {
                        say(words::tests_are_running());
                        tests = Some(OwnTests::start(commands, self.limit));
                        continue;
                    }
                    result => result.map(drop),
                }
            } else if let Some(finished) = tests.take_if(|tests| tests.is_finished()) {
                finished.show(&shown(&watched.own))
            } else {
                match watched.wait(&stamps, &keys) {
                    Some('r') => live.start_afresh(),
                    Some('k') if stamps_of(&last_run) == earlier_run => {
                        Err(anyhow!(words::nothing_is_played_yet()))
                    }
                    Some('k') => {
                        tests = None;
                        say("");
                        let kept = self.keep(&package, None).map(drop);
                        // Its new files would clear the screen before it had been read.
                        let now = watched.stamps();
                        if now.differ_only_in(&watched.own.join("tests"), &stamps) {
                            loaded = Some(now);
                        }
                        kept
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
            keys::show(&[("r", words::key_afresh()), ("k", words::key_keep())]);
        }
        Ok(())
    }

    fn watched_game(&self, workshop: &Workshop, package: &str) -> Watched {
        let chapters = workshop.runs_on(package).into_iter().map(Id::name);
        let others = chapters.chain(["Cargo.toml".into()]);
        Watched {
            own: self.root.join(package),
            others: Vec::from_iter(others.map(|name| self.root.join(name))),
        }
    }
}
