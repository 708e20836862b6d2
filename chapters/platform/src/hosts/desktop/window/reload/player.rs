//! The parts that call the game: the player, its twin and the scout.

use super::spawn;
use super::wire::Message;
use super::{GRACE, Part};
use crate::hosts::desktop::flags::Flags;
use crate::hosts::desktop::messages::say;
use crate::hosts::desktop::output::Output;
use crate::hosts::desktop::window::screen::{Look, Screen, Standing};
use crate::hosts::desktop::window::{play::play, seeker::Seeker};
use crate::hosts::desktop::{Stores, options};
use crate::session::recorder::{Entry, Recording};
use crate::session::script::Moment;
use crate::{App, Canvas, Error, Options, Result, Session};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, process, thread};

/// A call of the game that takes this long is taken for an endless loop.
const PATIENCE_SECONDS: u32 = 4;

/// The tick being played, for whichever thread has to say where the game stopped.
static TICK: AtomicU64 = AtomicU64::new(0);
/// Set whenever the game has returned, and cleared by the watchdog.
static HAS_RETURNED: AtomicBool = AtomicBool::new(false);
static AWAITS_KEEPER: AtomicBool = AtomicBool::new(false);

pub fn be_player(app: App, flags: Flags) -> Result<()> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        tell_failure(panic.to_string());
    }));
    play_with(app, flags).inspect_err(|error| tell_failure(error.to_string()))
}

fn play_with(mut app: App, mut flags: Flags) -> Result<()> {
    let messages = listen(GRACE);
    let (earlier, standing) = opening(&messages)?;
    flags.mute = standing.is_muted;
    let mut stores = Stores::open(&mut app, &flags);
    let mut options = Options {
        record: true,
        ..options(&flags, &app, None, &mut stores)
    };
    let (mut seeker, best) = (Seeker::default(), options.best);
    // Without the strip, no key would thaw it.
    let is_frozen = standing.is_frozen && app.has_debug_strip();
    let mut session = match earlier {
        Some(run) if run.ticks > 0 || run.script.title_ticks > Some(0) => {
            let mut session = Session::continuing(app, options, run)?;
            session.raise_best(best);
            seeker.open_at(&mut session, standing.tick, is_frozen)?;
            session
        }
        // A run that has had no tick is better begun again, as the new code would begin it.
        earlier => {
            options.seed = (earlier.and_then(|run| run.script.seed)).unwrap_or(options.seed);
            let mut session = Session::new(app, options)?;
            session.freeze(is_frozen);
            tell(&Message::Run(Box::new(session.recording_so_far().clone())));
            session
        }
    };
    session.show_hitboxes(standing.shows_hitboxes);
    session.keep_journal(Box::new(|entry| match entry {
        Entry::Run(recording) => {
            TICK.store(0, Relaxed);
            tell(&Message::Run(Box::new(recording.clone())));
        }
        Entry::Tick(moment, actions) => {
            reach(moment);
            tell(&Message::Tick(moment, actions.to_string()));
        }
        Entry::Replayed(moment) => reach(moment),
    }));
    seeker.on_arrival =
        Some(|session| tell(&Message::Fingerprints(session.fingerprints().to_vec())));

    let mut output = Output::new(&flags, stores)?;
    let mut pipes = Pipes {
        messages,
        shown: Canvas::new(0, 0),
    };
    let played = panic::catch_unwind(AssertUnwindSafe(|| {
        play(&flags, &mut session, &mut output, seeker, &mut pipes)
    }));
    output.store_save(&mut session);
    session.count_score();
    let published = output.publish(&mut session);
    played
        .unwrap_or_else(|panic| panic::resume_unwind(panic))
        .and(published)
}

/// Is the twin or the scout.
pub fn replay(app: App, part: Part) -> Result<()> {
    let messages = listen(Duration::ZERO);
    let (run, standing) = opening(&messages)?;
    let options = Options {
        record: true,
        ..Options::default()
    };
    let mut session = Session::continuing(app, options, run.unwrap_or_default())?;
    session.keep_journal(Box::new(move |entry| {
        if let Entry::Replayed(moment) = entry {
            reach(moment);
            if part == Part::Scout {
                tell(&Message::Reached(TICK.load(Relaxed)));
            }
        }
    }));
    session.seek(standing.tick)?;
    tell(&Message::Fingerprints(session.fingerprints().to_vec()));
    Ok(())
}

fn opening(messages: &Receiver<Message>) -> Result<(Option<Recording>, Standing)> {
    let mut run = None;
    for message in messages {
        match message {
            Message::Run(recording) => run = Some(*recording),
            Message::Standing(standing) => return Ok((run, standing)),
            _ => {}
        }
    }
    Err(Error::new(
        "the run is too long to go on with, or the window has gone",
    ))
}

/// Gives the keeper's messages. Ends the process `grace` after the last, or if the game is stuck.
fn listen(grace: Duration) -> Receiver<Message> {
    let (send, messages) = mpsc::channel();
    spawn(move || {
        while let Some(message) = Message::receive(&mut io::stdin().lock(), &mut io::sink()) {
            let _ = send.send(message);
        }
        drop(send);
        thread::sleep(grace);
        process::exit(0);
    });
    // It counts its own naps and not the time, so that a computer may sleep.
    spawn(|| {
        let mut naps = 0;
        while naps < PATIENCE_SECONDS * 4 {
            thread::sleep(Duration::from_millis(250));
            let is_well = HAS_RETURNED.swap(false, Relaxed) || AWAITS_KEEPER.load(Relaxed);
            naps = if is_well { 0 } else { naps + 1 };
        }
        let cause = format!(
            "The game did not answer for {PATIENCE_SECONDS} seconds. Is there an endless loop?"
        );
        say(&cause);
        tell_failure(cause);
        process::exit(1);
    });
    messages
}

fn reach(moment: Moment) {
    let tick = match moment {
        Moment::Title(_) => 0,
        Moment::Run(tick) => tick,
    };
    TICK.store(tick, Relaxed);
    HAS_RETURNED.store(true, Relaxed);
}

fn tell(message: &Message) {
    // If the keeper has gone, `listen` ends the process.
    let _ = message.send(&mut io::stdout().lock());
}

fn tell_failure(cause: String) {
    tell(&Message::Failure(TICK.load(Relaxed), cause));
}

struct Pipes {
    messages: Receiver<Message>,
    shown: Canvas,
}

impl Screen for Pipes {
    fn show(&mut self, canvas: &Canvas, standing: &Standing, look: &mut Look) -> Result<()> {
        AWAITS_KEEPER.store(true, Relaxed);
        let is_first = self.shown.pixels.is_empty();
        if *canvas != self.shown {
            self.shown = canvas.clone();
            tell(&Message::Picture(canvas.clone()));
        }
        tell(&Message::Standing(standing.clone()));
        match self.messages.recv() {
            Ok(Message::Look(next)) => *look = next,
            _ => (look.is_closed, look.elapsed) = (true, Duration::ZERO),
        }
        if is_first {
            look.elapsed = Duration::ZERO; // It is the time since an earlier player's last frame.
        }
        HAS_RETURNED.store(true, Relaxed);
        AWAITS_KEEPER.store(false, Relaxed);
        Ok(())
    }
}
