//! What is saved when a game panics: above all, a script that leads to the same panic.

use super::files;
use super::flags::{Flags, command};
use super::messages::say;
use super::output::Output;
use crate::session::recorder::Recording;
use crate::session::restart::Opening;
use crate::{App, Options, Result, Session};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

/// [`Session::new`], which makes and inspects the first game.
pub fn new_session(app: App, options: Options, flags: &Flags) -> Result<Session> {
    let recording = Recording::new(&app, &Opening::first(&app, &options));
    panic::catch_unwind(AssertUnwindSafe(|| Session::new(app, options))).unwrap_or_else(|panic| {
        save_script(flags, &recording);
        panic::resume_unwind(panic)
    })
}

/// Runs `play`. If that panics, saves what the run has made, and lets the panic go on.
pub fn saving_on_panic(
    flags: &Flags,
    session: &mut Session,
    output: &mut Output,
    play: impl FnOnce(&mut Session, &mut Output) -> Result<()>,
) -> Result<()> {
    panic::catch_unwind(AssertUnwindSafe(|| play(session, output))).unwrap_or_else(|panic| {
        save_script(flags, session.recording_so_far());
        files::save_last_run(session.recording_so_far());
        if let Err(error) = save_the_rest(flags, session, output) {
            say(format_args!("error: {error}"));
        }
        panic::resume_unwind(panic)
    })
}

fn save_the_rest(flags: &Flags, session: &mut Session, output: &mut Output) -> Result<()> {
    output.store_save(session);
    // A run that never began must not replace a picture or a sound.
    if session.recorded_ticks() == 0 {
        return output.publish(session).and(output.flush());
    }
    let picture = flags.screenshot.as_ref().and_then(|path| {
        // A game that has panicked may do so again, and only the first is worth reading.
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let picture = panic::catch_unwind(AssertUnwindSafe(|| session.picture()));
        panic::set_hook(hook);
        let warn = |_: &_| {
            say(format_args!(
                "warning: the game cannot draw, so {} is not saved",
                path.display()
            ))
        };
        picture.inspect_err(warn).ok()
    });
    output.finish_all_but_script(session, picture)
}

fn save_script(flags: &Flags, Recording { script, ticks }: &Recording) {
    let Some(path) = &flags.record else {
        return;
    };
    let command = command();
    match files::save_script(flags, script, *ticks, "crash") {
        Err(error) => say(format_args!("error: {error}")),
        Ok(()) => say(format_args!(
            "The crash is saved in {}. To replay it:\n  {command} --script {} --ticks {ticks}",
            path.display(),
            as_typed(path)
        )),
    }
}

/// Each shell has its own way to quote, so a name that would need it is left for the user to type.
fn as_typed(path: &Path) -> &str {
    let is_plain = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    let name = path.to_str().filter(|name| name.chars().all(is_plain));
    name.unwrap_or("FILE")
}
