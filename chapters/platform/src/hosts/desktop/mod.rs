//! Gives a session the command line, a window, a speaker and files.

mod best_score;
mod crash;
mod data_file;
mod disk;
mod exits;
mod files;
mod flags;
mod messages;
mod output;
mod saved_game;
#[cfg_attr(not(feature = "sound"), path = "no_speaker.rs")]
mod speaker;
mod wav;
mod window;

pub use window::avoid_input_method_crash;

use crate::session::restart::next_seed;
use crate::session::script::LARGEST_SCRIPT;
use crate::{App, Error, Input, Key, Options, Result, Script, Session, Start};
use best_score::BestScore;
use flags::Flags;
use messages::{say, wait_to_be_read};
use output::Output;
use saved_game::SavedGame;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;

const HEADLESS_TICKS: u64 = 600;
/// A program that is sent to players is never watched, and need not hold the code for that.
const IS_EXPORTED: bool = cfg!(feature = "exported") && !cfg!(debug_assertions);

/// The files that outlast a run, for a game that keeps them.
struct Stores {
    best_score: Option<BestScore>,
    saved_game: Option<SavedGame>,
}

impl Stores {
    /// Also gives the app its saved game.
    fn open(app: &mut App, flags: &Flags) -> Self {
        let mut saved_game = SavedGame::for_run(app, flags);
        app.stored_save = saved_game.as_mut().and_then(SavedGame::load);
        Self {
            best_score: BestScore::for_run(app, flags),
            saved_game,
        }
    }
}

/// The two ways to end badly.
enum Failure {
    CannotRun(Error),
    WrongCall(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::CannotRun(error)
    }
}

/// Plays `app` as the command line asks. Call it from `main`, before starting any thread.
///
/// The exit status is 0 for a run, 1 when it cannot run and 2 for a wrong call. If the game
/// panics, the run is saved before the panic goes on.
pub fn run(app: App) -> ExitCode {
    avoid_input_method_crash();
    let status = panic::catch_unwind(AssertUnwindSafe(|| match play(app) {
        Ok(()) => 0,
        Err(Failure::CannotRun(error)) => {
            say(format_args!("error: {error}"));
            1
        }
        Err(Failure::WrongCall(error)) => {
            say(format_args!("error: {error} (see --help)"));
            2
        }
    }));
    if !matches!(status, Ok(0)) {
        wait_to_be_read();
    }
    ExitCode::from(status.unwrap_or_else(|panic| panic::resume_unwind(panic)))
}

fn play(mut app: App) -> std::result::Result<(), Failure> {
    let flags = Flags::parse(std::env::args_os().skip(1), &app).map_err(Failure::WrongCall)?;
    if flags.help {
        let _ = io::stdout().write_all(flags::help(&app).as_bytes()); // The reader may have left.
        return Ok(());
    }
    let part = window::Part::of_this_process().filter(|_| !IS_EXPORTED);
    // A later part is handed its run, and the script's file may have changed since.
    let script = match part {
        None => read_script(&flags)?,
        // No later build would mend it, and this status ends the watch.
        Some(window::Part::Keeper) => read_script(&flags).map_err(
            |(Failure::CannotRun(error) | Failure::WrongCall(error))| Failure::WrongCall(error),
        )?,
        Some(_) => None,
    };
    if let Some(part) = part {
        flags.check_can_watch().map_err(Failure::WrongCall)?;
        return Ok(window::play_part(part, app, flags, script)?);
    }
    files::check(&flags)?;
    if let Some(script) = &script {
        warn_of_unplayed(script, &app, &flags);
    }

    let mut stores = Stores::open(&mut app, &flags);
    let options = options(&flags, &app, script, &mut stores);
    let began_with = stores
        .saved_game
        .as_ref()
        .filter(|_| app.stored_save.is_some());
    let mut session =
        crash::new_session(app, options, &flags).map_err(|error| match began_with {
            Some(file) => Error::new(format!(
                "{error}\nIf its saved game is the cause, that is in {}",
                file.path().display()
            )),
            None => error,
        })?;
    session.show_hitboxes(flags.hitboxes);
    if flags.seek.is_some() {
        session.clear_trace(); // It begins where the run opens.
    }
    if flags.wav.is_some() {
        session.record_sound();
    }

    let mut output = Output::new(&flags, stores)?;
    let played = crash::saving_on_panic(&flags, &mut session, &mut output, |session, output| {
        let played = if flags.headless {
            play_headless(&flags, session, output)
        } else {
            window::play(&flags, session, output)
        };
        output.store_save(session);
        // A run that broke off is still worth saving; one that never began must not replace a file.
        if played.is_ok() || session.recorded_ticks() > 0 {
            output.finish(session)?;
        }
        played
    });
    output.interrupt.obey();
    Ok(played?)
}

/// The input of `--script` and `--press` together, or `None` for live play.
fn read_script(flags: &Flags) -> std::result::Result<Option<Script>, Failure> {
    let wrong = |place: &dyn std::fmt::Display, cause| {
        Failure::WrongCall(Error::new(format!("{place}: {cause}")))
    };
    let mut script = match &flags.script {
        Some(path) => {
            Script::parse(read_start(path)?).map_err(|cause| wrong(&path.display(), cause))?
        }
        None if flags.is_live() => return Ok(None),
        None => Script::default(),
    };
    for list in &flags.presses {
        script
            .run
            .read_list(list)
            .map_err(|cause| wrong(&"--press", cause))?;
    }
    script.seed = flags.seed.or(script.seed);
    Ok(Some(script))
}

/// Reads one byte more than a script may hold, so that a huge file is refused at once.
fn read_start(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_SCRIPT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(format!("cannot read {}: {cause}", path.display())))?;
    Ok(bytes)
}

/// Says which parts of a script will have no effect.
fn warn_of_unplayed(script: &Script, app: &App, flags: &Flags) {
    if let Some(last) = script.run.last()
        && flags.headless
        && flags.ticks.or(flags.seek).is_none()
        && last > HEADLESS_TICKS
    {
        say(format_args!(
            "warning: the script goes on to tick {last}, but without --ticks the run stops at {HEADLESS_TICKS}"
        ));
    }
    if script.title_ticks.is_some() && app.start != Start::TitleScreen {
        say("warning: the script has a title screen, but the game does not");
    }
    if script.types() && !app.takes_typing() {
        say("warning: the script types, but the game's App does not say .typing()");
    }
    if script.saved.is_some() && !app.keeps_save() {
        say(
            "warning: the script has a saved game, but the game's App does not come from App::with_save",
        );
    }
    for &key in Key::TABLE {
        if script.holds(key) && !app.heard_keys().any(|heard| heard == key) {
            say(format_args!(
                "warning: the script holds {}, but the game does not list Key::{key:?} in App::keys",
                key.name()
            ));
        }
    }
}

fn options(flags: &Flags, app: &App, script: Option<Script>, stores: &mut Stores) -> Options {
    let default_ticks = flags
        .headless
        .then_some(flags.seek.unwrap_or(HEADLESS_TICKS));
    let can_rewind = !flags.headless && app.has_debug_strip();
    let given_seed = flags
        .seed
        .or(script.as_ref().and_then(|script| script.seed));
    let seed = given_seed.or(flags.headless.then_some(0));
    Options {
        // A new `RandomState` is the standard library's one stable source of chance.
        seed: seed.unwrap_or_else(|| next_seed(RandomState::new().hash_one(0))),
        vary_seed: seed.is_none(),
        best: stores.best_score.as_mut().map_or(0, BestScore::load),
        script,
        tick_limit: flags.ticks.or(default_ticks),
        trace: flags.trace,
        record: flags.record.is_some()
            || files::wants_last_run()
            || can_rewind
            || flags.seek.is_some(),
    }
}

fn play_headless(flags: &Flags, session: &mut Session, output: &mut Output) -> Result<()> {
    if let Some(tick) = flags.seek {
        session.begin_seek(tick)?;
        while session.seeking().is_some() && output.is_wanted() {
            session.seek_on(1)?;
            output.publish(session)?;
        }
        if flags.ticks.is_none_or(|ticks| ticks == tick) {
            return Ok(());
        }
        session.freeze(false);
    }
    while !session.is_finished() && output.is_wanted() {
        session.tick(&Input::NONE)?;
        output.publish(session)?;
    }
    Ok(())
}
