//! Going on under new code, for `cargo learn watch --web`. `web/watch/` is the other end.
//!
//! A trap may spoil the module's memory, so the page keeps the run, as a *journal*: a [`Recording`],
//! and then each later tick as a line such as `+run 31` with that tick's input below it.

// As in `exports.rs`.
#![allow(unsafe_code)]

use super::exports::take_text;
use super::{ask, reply, text_or_null};
use crate::session::hindsight::another_run;
use crate::session::recorder::{Entry, Recording};
use crate::session::script::Moment;
use crate::session::trace::Quoted;
use crate::{App, Error, Options, Result, Session};
use std::cell::RefCell;

#[link(wasm_import_module = "watch")]
unsafe extern "C" {
    /// Replaces the journal with this text.
    safe fn begin_journal(address: *const u8, length: usize);
    /// Adds this text to it.
    safe fn add_to_journal(address: *const u8, length: usize);
    /// This tick is about to be played. A title screen's are all 0.
    safe fn reach(tick: u32);
    /// Throws if the game has not returned for too long. The server makes every loop call it.
    safe fn check_patience();
}

thread_local! {
    /// The run that the next app to be opened goes on with.
    static EARLIER: RefCell<Option<Recording>> = const { RefCell::new(None) };
}

pub(super) fn open(app: App, options: Options) -> Result<Session> {
    // The linker would leave out an import that nothing calls.
    check_patience();
    let mut session = match EARLIER.take() {
        Some(run) => {
            let best = options.best;
            let mut session = Session::continuing(app, options, run)?;
            session.raise_best(best);
            session
        }
        None => {
            let session = Session::new(app, options)?;
            tell(Entry::Run(session.recording_so_far()));
            session
        }
    };
    session.keep_journal(Box::new(tell));
    Ok(session)
}

fn tell(entry: Entry) {
    let tick_of = |moment| match moment {
        Moment::Title(_) => 0,
        Moment::Run(tick) => tick as u32,
    };
    match entry {
        Entry::Run(recording) => {
            let text = recording.to_string();
            begin_journal(text.as_ptr(), text.len());
        }
        Entry::Tick(moment, actions) => {
            let text = match moment {
                Moment::Title(number) => format!("\n+title {number}\n{actions}"),
                Moment::Run(number) => format!("\n+run {number}\n{actions}"),
            };
            reach(tick_of(moment));
            add_to_journal(text.as_ptr(), text.len());
        }
        Entry::Replayed(moment) => reach(tick_of(moment)),
    }
}

fn read_journal(journal: &str) -> Result<Recording> {
    let mut parts = journal.split("\n+");
    let mut run = Recording::parse(parts.next().unwrap_or_default())?;
    for part in parts {
        let mut lines = part.lines();
        let heading = lines.next().and_then(|line| line.split_once(' '));
        let moment = match heading.map(|(kind, number)| (kind, number.parse())) {
            Some(("title", Ok(number @ 1..))) => Moment::Title(number),
            Some(("run", Ok(number @ 1..))) => Moment::Run(number),
            _ => return Err(Error::new("the run's journal is damaged")),
        };
        let actions = run.end_at(moment);
        lines.try_for_each(|line| actions.read_list(line))?;
    }
    Ok(run)
}

/// Has `open_app` go on with the journal at `text_address`, and replies with whether it will. A run
/// that has had no tick is better begun again, as the new code would begin it.
#[unsafe(no_mangle)]
extern "C" fn continue_run() -> usize {
    reply(read_journal(&take_text()).map(|run| {
        let has_begun = run.ticks > 0 || run.script.title_ticks > Some(0);
        EARLIER.set(has_begun.then_some(run));
        has_begun.to_string()
    }))
}

/// Replies with the journal at `text_address` in its shortest form, and with the file of the last
/// run, which ends at `tick`. It needs no app.
#[unsafe(no_mangle)]
extern "C" fn tidy_journal(tick: u32) -> usize {
    reply(read_journal(&take_text()).map(|mut run| {
        let journal = run.to_string();
        run.cut(tick.into());
        let last_run = (run.ticks > 0).then(|| run.to_string());
        let (journal, last_run) = (Quoted(&journal), text_or_null(last_run.as_deref()));
        format!(r#"{{"journal":{journal},"lastRun":{last_run}}}"#)
    }))
}

/// Replies with what to say if a replay has differed from the run since the last call, or else with "".
#[unsafe(no_mangle)]
extern "C" fn take_difference() -> usize {
    ask(|player| {
        let words = player.session.take_difference().map(another_run);
        Ok(Quoted(&words.unwrap_or_default()).to_string())
    })
}
