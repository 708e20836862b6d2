//! The part that keeps the window and the run, while the game's code comes and goes.

use super::Part;
use super::child::{Child, Report};
use super::notes::Notes;
use super::scribe::Scribe;
use super::wire::Message;
use crate::hosts::desktop::exits::saving_on_exit;
use crate::hosts::desktop::flags::Flags;
use crate::hosts::desktop::messages::{say, warn_of_another_run};
use crate::hosts::desktop::window::bindings::Command;
use crate::hosts::desktop::window::controls::{Controls, Heard};
use crate::hosts::desktop::window::frame::Frame;
use crate::hosts::desktop::window::open::{OpenWindow, TIME_BETWEEN_LOOKS};
use crate::hosts::desktop::window::screen::{Look, Standing};
use crate::session::recorder::Recording;
use crate::session::script::Moment;
use crate::{App, Canvas, Result, Script};
use std::mem::take;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{io, process};

/// A picture that has not changed is painted this often, in case something has covered it.
const TIME_BETWEEN_REPAINTS: Duration = Duration::from_millis(100);
/// The exit status that has `cargo learn` suggest a browser.
const NO_WINDOW: i32 = 3;
/// A player that has said nothing after this long is taken to be stuck before `platform::run`.
const TIME_TO_BEGIN: Duration = Duration::from_secs(10);

enum News {
    /// A line from `cargo learn`, or `None` once that has gone.
    Order(Option<String>),
    /// From the player that has this number, or from its twin or its scout.
    Child(u64, Part, Report),
}

struct Keeper {
    news: Sender<News>,
    program: PathBuf,
    /// `None` after a failure.
    player: Option<Child>,
    /// Its twin, or its scout.
    helper: Option<Child>,
    /// When the player was started, until it has said anything.
    silent_since: Option<Instant>,
    /// The present player's. What an earlier one still says is ignored.
    number: u64,
    /// One for each child, which ends when that does.
    threads: Vec<JoinHandle<()>>,
    /// Whether the player has ended its frame.
    awaits_look: bool,
    run: Option<Recording>,
    standing: Standing,
    scribe: Scribe,
    /// The player's, to compare with its twin's.
    fingerprints: Vec<u32>,
    /// Why the player has stopped or is about to, with the tick as far as that is known.
    failure: Option<(u64, String)>,
    notes: Notes,
    picture: Canvas,
    is_to_paint: bool,
}

/// `app` is the first build's. It gives the window its size, and its keys while no game is playing.
pub fn keep(app: &App, flags: &Flags, script: Option<Script>) -> Result<()> {
    app.check_size()?;
    // A later build may ask for typing. Only on Windows does listening for it change the keys.
    let takes_typing = app.takes_typing() || !cfg!(windows);
    let title = app.title().replace(char::is_control, " ");
    let mut window = OpenWindow::new(app, &title, flags, takes_typing).unwrap_or_else(|error| {
        say(format_args!("error: {error}"));
        process::exit(NO_WINDOW)
    });

    let (send, news) = mpsc::channel();
    let (mut controls, frame) = (Controls::new(app), Frame::new(app, None));
    let mut keeper = Keeper::new(send.clone(), frame.size_at(frame.zoom()), title);
    (keeper.standing.shows_hitboxes, keeper.standing.is_muted) = (flags.hitboxes, flags.mute);
    if let Some(script) = script {
        let last = script.run.last().unwrap_or(0);
        (keeper.standing.tick, keeper.standing.is_frozen) = (flags.seek.unwrap_or(last), true);
        let ticks = last.max(keeper.standing.tick);
        (keeper.run, keeper.scribe.has_news) = (Some(Recording { script, ticks }), true);
    }
    super::spawn(move || {
        let orders = io::stdin().lines().map_while(io::Result::ok);
        _ = orders
            .map(Some)
            .chain([None])
            .try_for_each(|order| send.send(News::Order(order)).ok());
    });

    let (mut look, mut painted) = (Look::default(), Instant::now());
    let mut is_wanted = true;
    while is_wanted && !look.is_closed {
        let wait = window.time_left().filter(|_| keeper.awaits_look);
        let first = news.recv_timeout(wait.unwrap_or(TIME_BETWEEN_LOOKS).min(TIME_BETWEEN_LOOKS));
        for news in first.into_iter().chain(news.try_iter()) {
            is_wanted &= keeper.hear(news);
        }
        keeper.check_start();

        let is_to_paint =
            take(&mut keeper.is_to_paint) || painted.elapsed() > TIME_BETWEEN_REPAINTS;
        let picture = is_to_paint.then(|| {
            keeper
                .notes
                .over(&keeper.picture, &keeper.standing.note, app)
        });
        let title = keeper.standing.title.clone();
        saving_on_exit(&mut || keeper.finish(), || match &picture {
            Some(picture) => {
                painted = Instant::now();
                window.paint(picture, &title, &mut look)
            }
            None => {
                window.look(&mut look);
                Ok(())
            }
        })?;

        if let Some(player) = &keeper.player {
            if keeper.awaits_look && (keeper.standing.is_seeking || window.time_left().is_none()) {
                keeper.awaits_look = false;
                player.tell(Message::Look(Look {
                    elapsed: window.begin_frame(),
                    signals: take(&mut look.signals),
                    ..look
                }));
            }
        } else {
            while let Some(heard) = controls.next(&mut look, &frame) {
                match heard {
                    Heard::Command(Command::Quit) => is_wanted = false,
                    Heard::Command(Command::Restart) => keeper.start_afresh(),
                    Heard::Command(Command::Back) => keeper.step_back(),
                    _ => continue,
                }
                // The key will come up in the player's time.
                controls = Controls::new(app);
            }
        }
        if let Some(run) = &keeper.run {
            keeper.scribe.offer(run, keeper.standing.tick);
        }
    }
    keeper.finish();
    Ok(())
}

impl Keeper {
    fn new(news: Sender<News>, (width, height): (i32, i32), title: String) -> Self {
        Self {
            news,
            program: PathBuf::new(),
            player: None,
            helper: None,
            silent_since: None,
            number: 0,
            threads: Vec::new(),
            awaits_look: false,
            run: None,
            standing: Standing {
                title,
                ..Standing::default()
            },
            scribe: Scribe::default(),
            fingerprints: Vec::new(),
            failure: None,
            notes: Notes::default(),
            picture: Canvas::new(width, height),
            is_to_paint: true,
        }
    }

    /// Says whether to go on.
    fn hear(&mut self, news: News) -> bool {
        match news {
            News::Order(None) => return false,
            News::Order(Some(order)) => match order.split_once(' ').unwrap_or((&order, "")) {
                ("play", program) => {
                    (self.program, self.notes.is_broken) = (program.into(), false);
                    self.start_player();
                }
                ("broken", _) => (self.notes.is_broken, self.is_to_paint) = (true, true),
                _ => self.start_afresh(),
            },
            News::Child(number, ..) if number != self.number => {}
            News::Child(_, Part::Player, Report::Said(message)) => self.hear_player(message),
            // The player has quit.
            News::Child(_, Part::Player, Report::Ended(Ok(status), _)) if status.success() => {
                return false;
            }
            News::Child(_, Part::Player, Report::Ended(status, last_words)) => {
                self.lose_player(status, &last_words);
            }
            News::Child(_, Part::Scout, report) => self.hear_scout(report),
            News::Child(_, _, Report::Said(Message::Fingerprints(twins))) => self.compare(&twins),
            News::Child(..) => {}
        }
        true
    }

    fn hear_player(&mut self, message: Message) {
        self.silent_since = None;
        match message {
            Message::Run(run) => self.replace_run(Some(*run)),
            Message::Tick(moment, lines) => {
                let actions = self.run.get_or_insert_default().end_at(moment);
                // They were written by the same code that reads them.
                lines.lines().for_each(|line| _ = actions.read_list(line));
                if let Moment::Run(tick) = moment {
                    (self.standing.tick, self.scribe.has_news) = (tick, true);
                }
            }
            Message::Picture(picture) => (self.picture, self.is_to_paint) = (picture, true),
            Message::Standing(standing) => {
                self.scribe.has_news |= standing.tick != self.standing.tick;
                self.is_to_paint |= (&standing.title, &standing.note)
                    != (&self.standing.title, &self.standing.note);
                (self.standing, self.awaits_look) = (standing, true);
            }
            Message::Fingerprints(fingerprints) => {
                self.fingerprints = fingerprints;
                self.helper = self.start(Part::Twin).ok();
            }
            Message::Failure(tick, cause) => _ = self.failure.get_or_insert((tick, cause)),
            Message::Look(_) | Message::Reached(_) => {}
        }
    }

    fn lose_player(&mut self, status: io::Result<ExitStatus>, last_words: &str) {
        (self.player, self.helper, self.silent_since) = (None, None, None);
        if self.failure.is_none() {
            let ending = match status {
                Ok(status) => format!("The game's program ended with {status}"),
                Err(cause) => format!("The game's program is lost: {cause}"),
            };
            say(&ending);
            self.failure = Some((0, format!("{last_words}{ending}")));
            self.helper = self.start(Part::Scout).ok();
        }
        if self.helper.is_none() {
            self.stop();
        }
    }

    /// A scout that lives has found no fault in any tick, so that was in drawing the last.
    fn hear_scout(&mut self, report: Report) {
        match (report, &mut self.failure) {
            (Report::Said(Message::Reached(reached)), Some((tick, _))) => *tick = reached,
            (Report::Said(_), _) => {}
            (Report::Ended(..), _) => self.stop(),
        }
    }

    fn check_start(&mut self) {
        if (self.silent_since).is_some_and(|time| time.elapsed() > TIME_TO_BEGIN) {
            self.fail_to_start(
                "The game did not get to platform::run. Is there an endless loop?".to_owned(),
            );
        }
    }

    fn replace_run(&mut self, run: Option<Recording>) {
        if let Some(ended) = std::mem::replace(&mut self.run, run) {
            self.scribe.write(&ended, self.standing.tick);
        }
        (self.standing.tick, self.notes.differs_at) = (0, None);
    }

    fn start_afresh(&mut self) {
        self.replace_run(None);
        self.standing.is_frozen = false;
        self.start_player();
    }

    /// After a failure: shows the tick before it.
    fn step_back(&mut self) {
        if let Some((tick @ 1.., _)) = self.notes.stop {
            (self.standing.tick, self.standing.is_frozen) = (tick - 1, true);
            self.start_player();
        }
    }

    fn start_player(&mut self) {
        self.let_go();
        (self.failure, self.notes.stop, self.notes.differs_at) = (None, None, None);
        (self.awaits_look, self.is_to_paint) = (false, true);
        match self.start(Part::Player) {
            Ok(player) => (self.player, self.silent_since) = (Some(player), Some(Instant::now())),
            Err(cause) => self.fail_to_start(format!("The game's program cannot start: {cause}")),
        }
    }

    /// Ends the children, and hears no more from them.
    fn let_go(&mut self) {
        self.number += 1;
        (self.player, self.helper, self.silent_since) = (None, None, None);
    }

    fn start(&mut self, part: Part) -> io::Result<Child> {
        let (news, number) = (self.news.clone(), self.number);
        let report = move |report| _ = news.send(News::Child(number, part, report));
        let (child, thread) = Child::start(&self.program, part, report)?;
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread);
        if let Some(run) = &self.run {
            child.tell(Message::Run(Box::new(run.clone())));
        }
        child.tell(Message::Standing(self.standing.clone()));
        Ok(child)
    }

    fn fail_to_start(&mut self, cause: String) {
        say(&cause);
        self.failure = Some((0, cause));
        self.stop();
    }

    /// Shows the failure, whose cause the terminal has had already.
    fn stop(&mut self) {
        self.let_go();
        (self.notes.stop, self.is_to_paint) = (self.failure.take(), true);
        if let Some((tick, _)) = self.notes.stop {
            self.standing.tick = self.standing.tick.max(tick);
            say(format_args!(
                "The game stopped on tick {tick}. The run is kept, and the next save goes on from it."
            ));
        }
    }

    fn compare(&mut self, twins: &[u32]) {
        let index = twins
            .iter()
            .zip(&self.fingerprints)
            .position(|(a, b)| a != b);
        self.notes.differs_at = index.map(|index| index as u64 + 1);
        self.notes
            .differs_at
            .into_iter()
            .for_each(warn_of_another_run);
        self.is_to_paint |= index.is_some();
    }

    /// Writes the run, and waits for every child to end.
    fn finish(&mut self) {
        self.let_go();
        self.replace_run(None);
        self.scribe.wait();
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}
