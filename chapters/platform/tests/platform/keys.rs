//! Held keys, taps and the pointer: what each tick sees, live and replayed.

use crate::toy::Sixty;
use fledgling_platform::Key::{Down, Left, Right, Space, Up};
use fledgling_platform::*;
use std::time::Duration;

const FRAME: Duration = Duration::from_nanos(16_666_667);

/// Reports what its last tick saw: `left` while held, `LEFT` on going down, `press` and `click`.
#[derive(Default)]
struct Witness {
    seen: Vec<&'static str>,
    reads_pointer: bool,
    pointer: Option<Vec2>,
}

impl Game for Witness {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.seen.clear();
        for (&key, loud) in Key::ALL
            .iter()
            .zip(["LEFT", "RIGHT", "UP", "DOWN", "SPACE"])
        {
            assert!(tick.is_held(key) || !tick.went_down(key));
            let name = if tick.went_down(key) {
                loud
            } else {
                key.name()
            };
            self.seen.extend(tick.is_held(key).then_some(name));
        }
        let Input { pressed, click } = tick.input();
        self.seen
            .extend(pressed.then_some(click.map_or("press", |_| "click")));
        if self.reads_pointer {
            self.pointer = tick.pointer();
        }
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        self.seen.iter().for_each(|event| report.event(event));
        if let Some(pointer) = self.pointer {
            report.rect("pointer", Rect::at(pointer, Vec2::ZERO));
        }
    }
}

fn app(keys: &[Key], reads_pointer: bool) -> App {
    let witness = move |_| {
        Ok(Witness {
            reads_pointer,
            ..Witness::default()
        })
    };
    App::new("Witness", witness)
        .timestep(Sixty::default)
        .keys(keys)
}

fn play(app: App, script: Option<&str>) -> Session {
    let options = Options {
        script: script.map(|text| Script::parse(text).unwrap()),
        trace: true,
        record: true,
        ..Options::default()
    };
    Session::new(app, options).unwrap()
}

fn live(keys: &[Key]) -> Session {
    play(app(keys, true), None)
}

fn frames(session: &mut Session, count: u32, elapsed: Duration) {
    (0..count).for_each(|_| session.frame(&Input::NONE, elapsed).unwrap());
}

fn tap(session: &mut Session, key: Key) {
    session.key_down(key);
    session.key_up(key);
}

/// What each tick of the latest run saw, with `.` for nothing.
fn seen(session: &Session) -> String {
    let run = session.trace().rsplit("{\"tick\":0,").next().unwrap();
    let ticks = run.lines().skip(1).map(|line| {
        let events = line
            .split("\"events\":[")
            .nth(1)
            .unwrap()
            .split(']')
            .next()
            .unwrap();
        match events {
            "" => ".".to_owned(),
            _ => events.replace('"', "").replace(',', "+"),
        }
    });
    ticks.collect::<Vec<_>>().join(" ")
}

fn pointer(session: &Session) -> Option<(f32, f32)> {
    let rect = session.report().rects("pointer").next();
    rect.map(|rect| (rect.x, rect.y))
}

#[test]
fn a_game_that_writes_only_tick_gets_the_press() {
    let mut toy = crate::toy::Toy::new(Setup::default()).unwrap();
    toy.on_tick(&mut Tick::new().pressing(Left));
    toy.on_tick(&mut Tick::new().pressing(Space));
    toy.on_tick(&mut Tick::new().holding(Space));
    assert_eq!(Report::of(&toy).value_of("score"), Some(1.0));
}

#[test]
fn a_held_key_goes_down_once_however_often_it_repeats() {
    let mut session = live(Key::ARROWS);
    for _ in 0..3 {
        session.key_down(Left);
        frames(&mut session, 1, FRAME);
    }
    session.key_up(Left);
    frames(&mut session, 1, FRAME);
    assert_eq!(seen(&session), "LEFT left left .");
    assert_eq!(
        session.recording().to_string(),
        "seed 0\nlive\nhold left 1-3\n"
    );
}

#[test]
fn no_tap_is_lost_at_any_display_rate() {
    for (keys, key, expected) in [
        (Key::ARROWS, Left, "LEFT LEFT LEFT . . ."),
        (Key::ALL, Space, "SPACE+press SPACE+press SPACE+press . . ."),
        (&[], Space, "press press press . . ."),
    ] {
        for rate in [10, 30, 60, 140, 1000] {
            let mut session = live(keys);
            (0..3).for_each(|_| tap(&mut session, key));
            frames(
                &mut session,
                rate / 10,
                Duration::from_secs(1) / rate + Duration::from_nanos(1),
            );
            assert_eq!(seen(&session), expected, "{rate} Hz");
        }
    }
}

#[test]
fn a_tick_sees_the_same_input_at_30_60_and_144_hz() {
    let sixths: [fn(&mut Session); 5] = [
        |session| session.key_down(Left),
        |session| (0..2).for_each(|_| tap(session, Space)),
        |session| (0..2).for_each(|x| session.click(Vec2::new(x as f32, 9.0))),
        |session| session.move_pointer(Vec2::new(50.0, 60.0)),
        |session| session.key_up(Left),
    ];
    // A sixth of a second is a whole number of frames at each rate, and ten ticks.
    let traces = [30, 60, 144].map(|rate| {
        let mut session = live(Key::ALL);
        for act in sixths {
            act(&mut session);
            frames(
                &mut session,
                rate / 6,
                Duration::from_secs(1) / rate + Duration::from_nanos(1),
            );
        }
        session.trace().to_owned()
    });
    let script = "hold left 1-40\nhold space 11 12\n21@0:9 22@1:9\npoint 31@50:60";
    let mut scripted = play(app(Key::ALL, true), Some(script));
    scripted.run_to(50).unwrap();
    assert_eq!(traces, [scripted.trace(); 3]);
}

#[test]
fn losing_the_focus_lets_every_key_go_and_keeps_a_tap() {
    let mut session = live(Key::ALL);
    session.key_down(Left);
    frames(&mut session, 2, FRAME);
    session.key_down(Down);
    session.release_keys();
    frames(&mut session, 2, FRAME);
    session.key_down(Left);
    frames(&mut session, 1, FRAME);
    assert_eq!(seen(&session), "LEFT left DOWN . LEFT");
}

#[test]
fn space_is_always_the_press_and_up_is_unless_it_is_listed() {
    for (keys, expected) in [
        (&[][..], "press . press . . ."),
        (&[Left], "press . press . LEFT left"),
        (Key::ARROWS, "press . UP up LEFT left"),
        (&[Space], "SPACE+press space SPACE+press . . ."),
        (Key::ALL, "SPACE+press space UP up LEFT left"),
    ] {
        let mut session = live(keys);
        for key in [Space, Up, Left] {
            session.key_down(key);
            frames(&mut session, 2, FRAME);
            session.key_up(key);
        }
        assert_eq!(seen(&session), expected, "{keys:?}, live");

        let mut scripted = play(app(keys, true), Some("hold space 1-2 up 3-4 left 5-6"));
        scripted.run_to(6).unwrap();
        assert_eq!(seen(&scripted), expected, "{keys:?}, scripted");
    }
    let mut scripted = play(app(Key::ALL, true), Some("1 3@5:5"));
    scripted.run_to(3).unwrap();
    assert_eq!(seen(&scripted), "SPACE+press . click");
}

#[test]
fn any_key_of_the_game_ends_the_prompt_but_not_a_title_screen() {
    let mut session = play(app(&[Left], true).start(Start::OnPress), None);
    tap(&mut session, Right);
    session.move_pointer(Vec2::new(1.0, 2.0));
    frames(&mut session, 3, FRAME);
    assert!(session.is_waiting());
    session.key_down(Left);
    frames(&mut session, 2, FRAME);
    assert_eq!(seen(&session), "LEFT left");

    let mut session = play(app(&[Left], true).start(Start::TitleScreen), None);
    session.key_down(Left);
    frames(&mut session, 1, FRAME);
    assert!(session.is_waiting());
    assert_eq!(session.report().events(), ["LEFT"]);
    tap(&mut session, Space);
    frames(&mut session, 1, FRAME);
    assert_eq!(seen(&session), "left+press");
}

#[test]
fn a_key_held_across_a_restart_stays_down_without_going_down() {
    let mut session = live(Key::ALL);
    session.key_down(Space);
    frames(&mut session, 1, FRAME);
    tap(&mut session, Left);
    session.restart().unwrap();
    frames(&mut session, 2, FRAME);
    assert_eq!(seen(&session), "space space");
    assert_eq!(
        session.recording().to_string(),
        "seed 0\nlive\nhold space start-2\n"
    );
}

#[test]
fn a_press_before_a_freeze_goes_to_the_first_step_and_no_other_tick() {
    let mut session = live(&[]);
    session
        .frame(&Input::PRESS, Duration::from_secs(1) / 144)
        .unwrap();
    session.freeze(true);
    (0..3).for_each(|_| session.step().unwrap());
    session.freeze(false);
    frames(&mut session, 2, FRAME);
    assert_eq!(seen(&session), "press . . . .");
}

#[test]
fn presses_and_taps_while_frozen_are_one_on_the_next_tick() {
    let mut session = live(&[Left]);
    session.freeze(true);
    for _ in 0..3 {
        tap(&mut session, Left);
        session.frame(&Input::PRESS, FRAME).unwrap();
    }
    session.freeze(false);
    frames(&mut session, 3, FRAME);
    assert_eq!(seen(&session), "LEFT+press . .");
}

#[test]
fn a_press_still_depends_on_the_timestep_and_a_key_does_not() {
    /// Ticks on every second frame, and keeps nothing from the one between.
    #[derive(Default)]
    struct Forgetful(bool);
    impl Timestep for Forgetful {
        fn frame(&mut self, game: &mut dyn Game, input: &Input, _elapsed: Duration) {
            self.0 = !self.0;
            if !self.0 {
                game.tick(input);
            }
        }
    }
    let mut session = play(app(&[Left], true).timestep(Forgetful::default), None);
    tap(&mut session, Space);
    tap(&mut session, Left);
    frames(&mut session, 4, FRAME);
    assert_eq!(seen(&session), "LEFT .");
}

#[test]
fn the_pointer_is_a_pixel_of_the_world_and_follows_a_click() {
    let mut session = play(app(&[], true).size(200, 100), None);
    let mut after = |act: fn(&mut Session)| {
        act(&mut session);
        frames(&mut session, 1, FRAME);
        pointer(&session)
    };
    assert_eq!(after(|_| ()), None);
    assert_eq!(
        after(|it| it.move_pointer(Vec2::new(10.7, 20.2))),
        Some((10.0, 20.0))
    );
    assert_eq!(
        after(|it| it.move_pointer(Vec2::new(-5.0, 1e9))),
        Some((0.0, 99.0))
    );
    assert_eq!(
        after(|it| it.click(Vec2::new(250.0, f32::NAN))),
        Some((199.0, 0.0))
    );
    assert_eq!(after(|it| it.restart().unwrap()), Some((199.0, 0.0)));
}

#[test]
fn a_replay_ignores_the_live_pointer() {
    let mut session = play(app(&[], true), Some("point 2@1:2"));
    for expected in [None, Some((1.0, 2.0)), Some((1.0, 2.0))] {
        session.move_pointer(Vec2::new(50.0, 50.0));
        frames(&mut session, 1, FRAME);
        assert_eq!(pointer(&session), expected);
    }
}

#[test]
fn the_pointer_is_recorded_for_edited_code_that_reads_it() {
    let mut session = play(app(&[], false), None);
    for x in [0.0, 0.5, 1.0, 1.0] {
        session.move_pointer(Vec2::new(x, 7.0));
        frames(&mut session, 1, FRAME);
    }
    let recording = session.recording().to_string();
    assert_eq!(recording, "seed 0\nlive\npoint 1@0:7\npoint 3@1:7\n");
    let mut edited = play(app(&[], true), Some(&recording));
    edited.run_to(2).unwrap();
    assert_eq!(pointer(&edited), Some((0.0, 7.0)));
}

#[test]
fn a_title_screen_is_replayed_with_its_keys_and_pointer() {
    let titled = || app(Key::ALL, true).start(Start::TitleScreen);
    let mut session = play(titled(), None);
    frames(&mut session, 1, FRAME);
    session.key_down(Left);
    session.move_pointer(Vec2::new(3.0, 4.0));
    frames(&mut session, 2, FRAME);
    tap(&mut session, Space);
    frames(&mut session, 1, FRAME);
    let recording = "seed 0\nlive\ntitle 3\ntitle hold left 2-3\ntitle point 2@3:4\n\
                     hold left start-1\nhold space 1\npoint 1@3:4\n";
    assert_eq!(session.recording().to_string(), recording);
    assert_eq!(session.recording().press_count(), 1);

    let mut replay = play(titled(), Some(recording));
    let each_tick = [(); 4].map(|()| {
        frames(&mut replay, 1, FRAME);
        (replay.ticks(), replay.report().events().join("+"))
    });
    let expected = [(0, ""), (0, "LEFT"), (0, "left"), (1, "left+SPACE+press")];
    assert_eq!(each_tick, expected.map(|(tick, seen)| (tick, seen.into())));
}

#[test]
fn whatever_the_player_does_replays_exactly() {
    let key_sets = [&[][..], &[Left, Space], Key::ARROWS, Key::ALL];
    let starts = [Start::AtOnce, Start::OnPress, Start::TitleScreen];
    let mut state = 1_u64;
    let mut roll = |sides: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % sides
    };
    let mut all_recordings = String::new();
    for round in 0..300 {
        let make = || app(key_sets[round % 4], true).start(starts[round % 3]);
        // Now and then the player joins in while a script plays.
        let script = (round % 5 == 0).then_some("hold left 3-20 up 9\n5 12@3:4\npoint 7@8:9");
        let mut session = play(make(), script);
        for _ in 0..300 {
            let (key, point) = (Key::ALL[roll(5)], Vec2::new(roll(4) as f32, 0.0));
            match roll(100) {
                0..25 => session.key_down(key),
                25..45 => session.key_up(key),
                45..50 => session.move_pointer(point),
                50..55 => session.click(point),
                55..57 => session.release_keys(),
                57..60 => session.step().unwrap(),
                60..68 => session.freeze(roll(4) == 0),
                68 => session.restart().unwrap(),
                _ => frames(&mut session, 1, Duration::from_millis(roll(40) as u64)),
            }
        }
        let recording = session.recording().to_string();
        let mut replay = play(make(), Some(&recording));
        replay.run_to(session.recorded_ticks()).unwrap();
        let last_run = |trace: &str| Some(trace[trace.rfind("{\"tick\":1,")?..].to_owned());
        let played = last_run(session.trace()).unwrap_or_default();
        let played = played.split("{\"tick\":0,").next().unwrap();
        assert_eq!(
            last_run(replay.trace()).unwrap_or_default(),
            played,
            "{recording}"
        );
        all_recordings += &recording;
    }
    for kind in ["hold left start-", "hold space", "\npoint ", "title hold"] {
        assert!(all_recordings.contains(kind), "no run had `{kind}`");
    }
}
