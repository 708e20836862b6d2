//! In every chapter and project, whatever a player does, a recording replays what they saw, and
//! so does a seek.

use fledgling_end_to_end::{Id, app, games};
use platform::{Canvas, Input, Key, Options, Report, Script, Session, Vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::time::Duration;

const SEEDS: u64 = 4;
const ACTIONS: u32 = 400;
/// While Space is down, a tick of this chapter tests twelve million pairs. So it gets fewer.
const SLOW: (Id, u32) = (Id::Chapter(21), 40);

/// What a player saw at one moment.
struct Sight {
    ticks: u64,
    report: Report,
    /// A frozen game shows a mark, and no prompt. A replay has no prompt to compare.
    is_frozen: bool,
    picture: Canvas,
}

impl Sight {
    fn of(session: &mut Session) -> Sight {
        let is_frozen = session.is_frozen() || session.is_waiting();
        Sight {
            ticks: session.ticks(),
            report: session.report().clone(),
            is_frozen,
            picture: picture(session, is_frozen),
        }
    }

    fn is_shown_by(&self, replay: &mut Session) -> bool {
        (replay.ticks(), replay.report()) == (self.ticks, &self.report)
            && picture(replay, self.is_frozen) == self.picture
    }
}

fn picture(session: &mut Session, is_frozen: bool) -> Canvas {
    let was_frozen = session.is_frozen();
    session.freeze(is_frozen);
    let picture = session.picture();
    session.freeze(was_frozen);
    picture
}

/// One thing that a player, or their display, might do. Says whether it was a restart.
fn act(session: &mut Session, rng: &mut Xoshiro256PlusPlus) -> bool {
    let key = Key::ALL[rng.random_range(0..Key::ALL.len())];
    let point = Vec2::new(
        rng.random_range(-20.0..660.0),
        rng.random_range(-20.0..660.0),
    );
    let frame = Duration::from_secs(1) / [4, 7, 30, 60, 144][rng.random_range(0..5)];
    let roll = rng.random_range(0..200);
    match roll {
        0 => session.restart().unwrap(),
        1..25 => session.key_down(key),
        25..55 => session.key_up(key),
        55..75 => session.move_pointer(point),
        75..80 => session.click(point),
        80..82 => session.release_keys(),
        82..86 => session.step().unwrap(),
        86..110 => session.freeze(roll == 86),
        _ => session.frame(&Input::NONE, frame).unwrap(),
    }
    roll == 0
}

/// The recording as a file holds it, played by someone with another seed and best score.
fn replay_of(id: Id, played: &Session) -> Session {
    let script = Script::parse(played.recording().to_string()).unwrap();
    let options = Options {
        best: 999,
        trace: true,
        ..Options::scripted(999, script)
    };
    Session::new(app(id), options).unwrap()
}

/// The replay passes through every sight in turn, and leaves the same trace.
fn check(id: Id, played: &Session, sights: &[Sight], trace: &str) {
    let (mut replay, recording) = (replay_of(id, played), played.recording());
    for sight in sights {
        while !sight.is_shown_by(&mut replay) {
            let tick = sight.ticks;
            let is_to_come = replay.ticks() < tick || replay.is_waiting();
            assert!(is_to_come, "{id} differs at tick {tick} of:\n{recording}");
            replay.tick(&Input::NONE).unwrap();
        }
    }
    replay.run_to(played.recorded_ticks()).unwrap();
    assert!(
        replay.trace() == trace,
        "{id} has another trace:\n{recording}"
    );
}

/// Returns the recordings that it has checked, and how many ended in a game's own restart.
fn play_and_check(id: Id, seed: u64) -> (String, u32) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let vary_seed = seed % 2 == 1;
    let options = Options {
        seed,
        vary_seed,
        trace: true,
        record: true,
        ..Options::default()
    };
    let mut session = Session::new(app(id), options).unwrap();
    let (mut sights, mut trace) = (Vec::new(), session.trace().to_owned());
    let (mut recordings, mut own_restarts) = (String::new(), 0);
    let actions = if id == SLOW.0 { SLOW.1 } else { ACTIONS };
    for action in 1..=actions {
        session.clear_trace();
        let has_restarted = act(&mut session, &mut rng);
        trace += session.trace();
        if let Some(start) = session.trace().rfind("{\"tick\":0,") {
            // The replay of a run that its game has ended goes on to the same new run.
            if !has_restarted && !vary_seed && session.ticks() == 0 {
                check(id, &session, &sights, &trace);
                own_restarts += 1;
            }
            sights.clear();
            trace = session.trace()[start..].to_owned();
        }
        if action % 10 == 0 {
            sights.push(Sight::of(&mut session));
        }
        if (action % 100 == 0 || action == actions) && session.ticks() > 0 {
            check(id, &session, &sights, &trace);
            recordings += &session.recording().to_string();
        }
    }
    (recordings, own_restarts)
}

#[test]
fn random_play_at_random_frame_rates_replays_exactly() {
    let (mut recordings, mut own_restarts) = (String::new(), 0);
    for (id, number) in games().into_iter().zip(0..) {
        let checked_before = recordings.len();
        for seed in number * SEEDS..(number + 1) * SEEDS {
            let (checked, restarts) = play_and_check(id, seed);
            recordings += &checked;
            own_restarts += restarts;
        }
        assert!(recordings.len() > checked_before, "{id} never began");
    }
    assert!(own_restarts > 0, "no game restarted itself");
    for line in [
        "title 0",
        "title hold",
        "title point",
        "point",
        "hold left start-",
    ] {
        assert!(
            recordings.contains(&format!("\n{line}")),
            "no run had `{line}`"
        );
    }
}

/// The tick, the report, and the picture with the hitboxes and their trail.
fn close_look(session: &mut Session) -> (u64, Report, Canvas) {
    session.show_hitboxes(true);
    (
        session.ticks(),
        session.report().clone(),
        picture(session, true),
    )
}

/// Plays, seeks to and fro among the moments that it saw, and plays on from the last of them.
/// Returns how many seeks it has checked.
fn play_and_seek(id: Id, seed: u64) -> u32 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let options = Options {
        seed,
        vary_seed: true,
        trace: true,
        record: true,
        ..Options::default()
    };
    let mut session = Session::new(app(id), options).unwrap();
    let (mut looks, mut seeks) = (Vec::new(), 0);
    let actions = if id == SLOW.0 { SLOW.1 } else { ACTIONS };
    for action in 1..=actions {
        session.clear_trace();
        act(&mut session, &mut rng);
        if session.trace().contains("{\"tick\":0,") {
            looks.clear();
        }
        if action % 10 == 0 && session.ticks() > 0 {
            looks.push(close_look(&mut session));
        }
        if action % (actions / 4) != 0 || looks.is_empty() {
            continue;
        }
        for _ in 0..3 {
            let look = &looks[rng.random_range(0..looks.len())];
            session.seek(look.0).unwrap();
            let (tick, recording) = (look.0, session.recording().clone());
            assert!(
                close_look(&mut session) == *look,
                "{id} at tick {tick} of:\n{recording}"
            );
            assert_eq!(session.take_difference(), None, "{id}");
            seeks += 1;
        }
        looks.retain(|look| look.0 <= session.ticks());
        session.freeze(false);
    }
    seeks
}

#[test]
fn seeking_to_a_tick_shows_what_playing_there_showed() {
    for (id, number) in games().into_iter().zip(1000..) {
        let seeds = number * SEEDS..(number + 1) * SEEDS;
        let seeks: u32 = seeds.map(|seed| play_and_seek(id, seed)).sum();
        assert!(seeks > 0, "{id} never began");
    }
}
