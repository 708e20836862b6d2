use crate::toy::{LIFE, Toy, app, statue};
use fledgling_platform::*;
use std::collections::HashSet;
use std::time::Duration;

const FRAME: Duration = Duration::from_nanos(16_666_667);

fn watched(options: Options) -> Options {
    Options {
        trace: true,
        record: true,
        ..options
    }
}

fn live(start: Start) -> Session {
    Session::new(
        app(start),
        watched(Options {
            seed: 7,
            ..Options::default()
        }),
    )
    .unwrap()
}

fn scripted(script: Script) -> Session {
    Session::new(
        app(Start::TitleScreen),
        watched(Options::scripted(0, script)),
    )
    .unwrap()
}

fn idle(session: &mut Session, frames: u32) {
    for _ in 0..frames {
        session.frame(&Input::NONE, FRAME).unwrap();
    }
}

fn press(session: &mut Session) {
    session.frame(&Input::PRESS, FRAME).unwrap();
}

fn value(session: &Session, name: &str) -> u32 {
    session.report().value_of(name).unwrap() as u32
}

#[test]
fn a_script_gives_one_trace_at_any_display_rate() {
    let script = Script::parse("1 2 3 50@12.5:7 99 110 111").unwrap();
    let mut headless = scripted(script.clone());
    headless.run_to(121).unwrap();
    assert_eq!(headless.trace().lines().count(), 122);
    for rate in [7, 30, 60, 144] {
        let options = Options {
            tick_limit: Some(121),
            ..Options::scripted(0, script.clone())
        };
        let mut session = Session::new(app(Start::TitleScreen), watched(options)).unwrap();
        for _ in 0..3 * rate {
            session
                .frame(&Input::NONE, Duration::from_secs(1) / rate)
                .unwrap();
        }
        assert!(session.is_finished());
        assert_eq!(session.trace(), headless.trace(), "{rate} Hz");
    }
}

#[test]
fn without_a_timestep_a_frame_is_one_tick() {
    let mut session = Session::new(App::new("Toy", Toy::new), Options::default()).unwrap();
    session.frame(&Input::NONE, Duration::ZERO).unwrap();
    session.frame(&Input::NONE, Duration::from_secs(9)).unwrap();
    assert_eq!((session.ticks(), value(&session, "age")), (2, 2));
    assert_eq!(session.trace(), "");
}

#[test]
fn the_first_press_is_the_press_of_tick_one() {
    for (start, drift, title) in [
        (Start::OnPress, 0.0, ""),
        (Start::TitleScreen, 30.0, "title 30\n"),
    ] {
        let mut session = live(start);
        idle(&mut session, 30);
        assert!(session.is_waiting());
        assert_eq!((session.ticks(), session.trace().lines().count()), (0, 1));
        let toy = session.report().rects("toy").next().unwrap();
        assert_eq!(toy.x, drift, "only a title screen is ticked");

        press(&mut session);
        assert_eq!((session.ticks(), value(&session, "score")), (1, 1));
        assert_eq!(
            session.recording().to_string(),
            format!("seed 7\nbest 0\nlive\n{title}1\n")
        );
    }
}

#[test]
fn a_notice_is_drawn_only_while_waiting_or_frozen() {
    let has_notice = |session: &Session| {
        session
            .picture()
            .pixels
            .iter()
            .any(|&pixel| pixel != 0x123456)
    };
    assert!(
        !has_notice(&live(Start::TitleScreen)),
        "the game draws its own"
    );
    let mut session = live(Start::OnPress);
    assert!(has_notice(&session));
    press(&mut session);
    assert!(!has_notice(&session));
    session.freeze(true);
    assert!(has_notice(&session));
    session.freeze(false);
    session.show_hitboxes(true);
    assert!(has_notice(&session), "the overlay");
}

#[test]
fn a_freeze_leaves_no_mark_on_the_trace() {
    let (mut plain, mut frozen) = (live(Start::AtOnce), live(Start::AtOnce));
    idle(&mut plain, 40);
    idle(&mut frozen, 20);
    frozen.freeze(true);
    idle(&mut frozen, 600);
    frozen.freeze(false);
    idle(&mut frozen, 20);
    assert_eq!(frozen.ticks(), 40);
    assert_eq!(frozen.trace(), plain.trace());
}

#[test]
fn a_step_is_one_tick_and_uses_a_press_made_while_frozen() {
    let mut session = live(Start::OnPress);
    session.step().unwrap();
    press(&mut session);
    idle(&mut session, 5);
    assert_eq!((session.ticks(), value(&session, "score")), (1, 0));
    session.step().unwrap();
    session.step().unwrap();
    assert_eq!((session.ticks(), value(&session, "score")), (3, 1));
    assert_eq!(session.recording().to_string(), "seed 7\nbest 0\nlive\n2\n");
}

#[test]
fn a_recording_of_uneven_frames_replays_exactly() {
    let options = Options {
        seed: 5,
        best: 3,
        ..Options::default()
    };
    let mut played = Session::new(app(Start::TitleScreen), watched(options)).unwrap();
    for frame in 0..90_u32 {
        let input = match frame % 13 {
            5 => Input::PRESS,
            9 => Input::click_at(Vec2::new(frame as f32 / 3.0, -0.1)),
            _ => Input::NONE,
        };
        played
            .frame(&input, Duration::from_millis((frame * 7 % 31).into()))
            .unwrap();
    }
    assert_eq!(played.recording().ticks().count(), 14);

    let mut replayed = scripted(Script::parse(played.recording().to_string()).unwrap());
    replayed.run_to(played.recorded_ticks()).unwrap();
    assert_eq!(replayed.trace(), played.trace());
}

#[test]
fn the_recording_is_of_the_last_run_that_had_a_tick() {
    let options = Options {
        seed: 7,
        vary_seed: true,
        ..Options::default()
    };
    let mut session = Session::new(app(Start::OnPress), watched(options)).unwrap();
    press(&mut session);
    press(&mut session);
    session.restart().unwrap();
    idle(&mut session, 9);
    assert_eq!(
        session.recording().to_string(),
        "seed 7\nbest 0\nlive\n1\n2\n"
    );
    assert_eq!(session.recorded_ticks(), 2);

    press(&mut session);
    assert_eq!(
        session.recording().to_string(),
        format!("seed {}\nbest 2\nlive\n1\n", session.seed())
    );
}

#[test]
fn a_retry_begins_with_a_press_but_any_other_restart_waits() {
    for start in [Start::OnPress, Start::TitleScreen] {
        let mut session = Session::new(app(start).retry_at_once(), Options::default()).unwrap();
        assert!(session.is_waiting());
        press(&mut session);
        press(&mut session);
        session.run_to(LIFE.into()).unwrap();
        press(&mut session);
        let values = ["score", "best"].map(|name| value(&session, name));
        assert_eq!((session.ticks(), values), (1, [1, 2]));
        session.restart().unwrap();
        assert!(session.is_waiting());
    }
}

#[test]
fn a_restart_changes_the_seed_only_when_asked_to() {
    for (vary_seed, courses) in [(false, 1), (true, 1000)] {
        let options = Options {
            seed: 9,
            vary_seed,
            ..Options::default()
        };
        let mut session = Session::new(app(Start::OnPress), options).unwrap();
        let mut seeds = HashSet::new();
        for _ in 0..1000 {
            session.freeze(true);
            session.restart().unwrap();
            press(&mut session);
            assert_eq!((session.ticks(), value(&session, "score")), (1, 1));
            seeds.insert(value(&session, "seed"));
        }
        assert_eq!(seeds.len(), courses);
        assert_eq!(
            session.recording().ticks().count(),
            0,
            "nobody asked for one"
        );
    }
}

#[test]
fn in_live_play_a_game_that_asks_gets_a_new_run() {
    let mut session = live(Start::TitleScreen);
    press(&mut session);
    press(&mut session);
    idle(&mut session, LIFE);
    // The other ticks of this long frame belong to no run.
    session.frame(&Input::PRESS, FRAME * 5).unwrap();
    assert!(session.is_waiting());
    assert_eq!((session.ticks(), value(&session, "best")), (0, 2));
    assert_eq!(
        session.recording().to_string(),
        "seed 7\nbest 0\nlive\ntitle 0\n1\n2\n103\n"
    );
    assert_eq!(session.recorded_ticks(), 103);
}

#[test]
fn under_a_script_it_gets_a_new_game_and_the_ticks_go_on() {
    let mut session = scripted(Script::parse("seed 4\n1 2 3 110 120").unwrap());
    session.run_to(110).unwrap();
    assert_eq!(
        session.take_death(),
        Some(Death {
            cause: "age",
            tick: 100,
            score: 3
        })
    );
    assert_eq!(value(&session, "age"), 110);

    session.run_to(111).unwrap();
    assert_eq!(
        ["age", "seed", "best"].map(|name| value(&session, name)),
        [1, 4, 3]
    );
    session.run_to(300).unwrap();
    assert_eq!(
        session.take_death(),
        Some(Death {
            cause: "age",
            tick: 210,
            score: 1
        })
    );
    assert_eq!(session.best(), 3);
}

#[test]
fn under_a_live_script_it_gets_a_new_run_and_the_player_gets_the_replay_again() {
    let script = Script::parse("best 1\nlive\ntitle 5\n1 2 3 110 120").unwrap();
    let mut session = scripted(script.clone());
    session.run_to(110).unwrap();
    idle(&mut session, 200);
    assert!(session.is_waiting());
    assert_eq!((session.ticks(), value(&session, "best")), (0, 3));

    session.restart().unwrap();
    session.run_to(3).unwrap();
    assert_eq!(["score", "best"].map(|name| value(&session, name)), [3, 1]);

    // Nobody is there to press, so a limit that is never reached must not keep it waiting.
    let options = Options {
        tick_limit: Some(600),
        ..Options::scripted(0, script)
    };
    let mut session = Session::new(app(Start::TitleScreen), options).unwrap();
    idle(&mut session, 5 + 109);
    assert!(!session.is_finished());
    idle(&mut session, 1);
    assert!(session.is_finished());
}

#[test]
fn a_death_that_is_reported_on_every_tick_is_given_once() {
    let mut session = statue(|report| report.event("died:boredom"));
    session.run_to(1).unwrap();
    assert_eq!(
        session.take_death().map(|death| death.cause),
        Some("boredom")
    );
    session.run_to(9).unwrap();
    assert_eq!(session.take_death(), None);
}

#[test]
fn a_game_that_cannot_be_made_again_is_an_error() {
    let fussy = |setup: Setup| match setup.best {
        0 => Toy::new(setup),
        _ => Err(Error::new("no art")),
    };
    let app = App::new("Fussy", fussy).keep_best_score();
    let mut session = Session::new(app, Options::scripted(0, Script::pressing([1, 101]))).unwrap();
    assert_eq!(session.run_to(200), Err(Error::new("no art")));
    assert_eq!(session.ticks(), 101);
}
