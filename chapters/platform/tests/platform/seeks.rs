//! Rewinding, and going on from there. `tests/fledgling/end_to_end` seeks in every real game.

use crate::toy;
use fledgling_platform::*;
use std::cell::Cell;

/// Walks a pixel for each tick that Right is held, hums, and scores and saves how far it has come.
struct Walker {
    x: u32,
    event: Option<&'static str>,
}

impl Game for Walker {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.x += u32::from(tick.is_held(Key::Right));
        let events = [
            ("set_off", tick.went_down(Key::Right)),
            ("stopped", tick.went_up(Key::Right)),
        ];
        self.event = events.iter().find(|event| event.1).map(|event| event.0);
        tick.sound().fill(100);
        tick.save(self.x);
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        report.rect("walker", Rect::new(self.x as f32 * 10.0, 300.0, 4.0, 4.0));
        report.value("score", self.x);
        self.event.iter().for_each(|event| report.event(event));
    }
}

fn walker() -> App {
    let new = |_, saved: Option<&str>| {
        let x = saved.map_or(0, |text| text.parse().unwrap());
        Ok(Walker { x, event: None })
    };
    App::with_save("Walker", new)
        .keys(&[Key::Right])
        .keep_best_score()
        .sound()
}

fn open(app: App, script: Option<&str>) -> Session {
    let options = Options {
        script: script.map(|text| Script::parse(text).unwrap()),
        record: true,
        ..Options::default()
    };
    Session::new(app, options).unwrap()
}

fn ticks(session: &mut Session, count: u32) {
    (0..count).for_each(|_| session.tick(&Input::NONE).unwrap());
}

/// Five ticks still, ten walking, and five still.
fn walked() -> Session {
    let mut session = open(walker(), None);
    ticks(&mut session, 5);
    session.key_down(Key::Right);
    ticks(&mut session, 10);
    session.key_up(Key::Right);
    ticks(&mut session, 5);
    session
}

fn place(session: &Session) -> (u64, f64) {
    (session.ticks(), session.report().value_of("score").unwrap())
}

fn holds(session: &Session) -> Vec<String> {
    let recording = session.recording().to_string();
    Vec::from_iter(
        recording
            .lines()
            .filter_map(|line| Some(line.strip_prefix("hold right ")?.to_owned())),
    )
}

#[test]
fn a_seek_goes_both_ways_freezes_and_stops_at_the_runs_end() {
    let mut session = walked();
    for (tick, expected) in [
        (8, (8, 3.0)),
        (0, (0, 0.0)),
        (12, (12, 7.0)),
        (99, (20, 10.0)),
    ] {
        session.seek(tick).unwrap();
        assert_eq!((place(&session), session.is_frozen()), (expected, true));
        assert_eq!(session.run_length(), 20);
    }
}

#[test]
fn a_step_follows_the_old_run_until_the_player_acts() {
    let mut session = walked();
    session.seek(3).unwrap();
    (0..4).for_each(|_| session.step().unwrap());
    assert_eq!((place(&session), session.run_length()), ((7, 2.0), 20));

    session.seek(3).unwrap();
    session.key_down(Key::Right);
    session.step().unwrap();
    assert_eq!((place(&session), session.run_length()), ((4, 1.0), 4));
    assert_eq!(holds(&session), ["4"]);
}

#[test]
fn playing_on_replaces_what_came_after() {
    let mut session = walked();
    session.seek(8).unwrap();
    ticks(&mut session, 1);
    assert_eq!(session.report().events(), ["stopped"]);
    ticks(&mut session, 30);
    assert_eq!(
        (place(&session), holds(&session)),
        ((39, 3.0), vec!["6-8".to_owned()])
    );
}

#[test]
fn a_key_held_through_a_rewind_goes_down_where_play_goes_on() {
    let mut session = walked();
    session.key_down(Key::Right);
    ticks(&mut session, 1);
    session.seek(2).unwrap();
    ticks(&mut session, 2);
    assert_eq!(
        (place(&session), holds(&session)),
        ((4, 2.0), vec!["3-4".to_owned()])
    );
}

#[test]
fn a_script_goes_on_after_a_seek_with_or_without_a_recording() {
    for record in [false, true] {
        let script = Script::parse("hold right 6-15").unwrap();
        let options = Options {
            record,
            ..Options::scripted(0, script)
        };
        let mut session = Session::new(walker(), options).unwrap();
        session.seek(12).unwrap();
        session.seek(8).unwrap();
        assert_eq!(place(&session), (8, 3.0));
        ticks(&mut session, 22);
        assert_eq!(place(&session), (30, 10.0));
    }
}

#[test]
fn a_replay_makes_no_sound_and_saves_nothing() {
    let mut session = open(walker(), Some("hold right 6-15"));
    session.keep_sound();
    session.seek(15).unwrap();
    assert_eq!((session.sound().len(), session.saved()), (0, Some("10")));
    ticks(&mut session, 1);
    session.count_score();
    assert_eq!(session.sound().len(), SAMPLES_PER_TICK);
    assert_eq!(
        (session.take_score_to_save(), session.take_save()),
        (None, None)
    );

    session.key_down(Key::Right);
    ticks(&mut session, 1);
    session.count_score();
    assert_eq!(
        (session.take_score_to_save(), session.take_save()),
        (Some(11), Some("11"))
    );
}

#[test]
fn a_score_that_was_played_outlives_a_rewind() {
    let mut session = walked();
    session.seek(1).unwrap();
    session.restart().unwrap();
    assert_eq!(
        (session.take_score_to_save(), session.best()),
        (Some(10), 10)
    );
}

#[test]
fn a_seek_stops_where_the_game_ends_the_run_and_keeps_that_run() {
    let mut session = open(toy::app(Start::AtOnce), Some("live\n105"));
    session.seek(500).unwrap();
    session
        .frame(&Input::NONE, std::time::Duration::from_secs(1))
        .unwrap();
    assert_eq!(session.ticks(), 105);
    session.seek(50).unwrap();
    assert_eq!(session.report().value_of("age"), Some(50.0));
}

#[test]
fn a_long_seek_goes_in_parts_and_can_be_given_up() {
    let mut session = walked();
    session.begin_seek(19).unwrap();
    session.seek_on(7).unwrap();
    assert_eq!((session.ticks(), session.seeking()), (7, Some(19)));
    session.give_up_seek();
    session.seek_on(7).unwrap();
    assert_eq!(
        (place(&session), session.seeking(), session.run_length()),
        ((7, 2.0), None, 20)
    );
}

#[test]
fn live_play_with_no_recording_cannot_seek() {
    let mut session = Session::new(walker(), Options::default()).unwrap();
    assert!(
        session
            .seek(0)
            .unwrap_err()
            .to_string()
            .contains("Options::record")
    );
}

#[test]
fn a_game_that_plays_differently_each_time_is_noticed_at_its_first_such_tick() {
    /// From tick 4 on, it reports which game of the program it is.
    struct Fickle(u32, u32);
    impl Game for Fickle {
        fn tick(&mut self, _input: &Input) {
            self.0 += 1;
        }
        fn draw(&self, _canvas: &mut Canvas) {}
        fn inspect(&self, report: &mut Report) {
            report.value("luck", if self.0 < 4 { 0 } else { self.1 });
        }
    }
    let made = Cell::new(0);
    let app = App::new("Fickle", move |_| {
        Ok(Fickle(0, made.replace(made.get() + 1)))
    });
    let mut session = open(app, None);
    ticks(&mut session, 9);
    session.seek(3).unwrap();
    assert_eq!(session.take_difference(), None);
    session.seek(8).unwrap();
    assert_eq!(
        (session.take_difference(), session.take_difference()),
        (Some(4), None)
    );
}

#[test]
fn a_frozen_game_with_hitboxes_shows_where_things_have_been() {
    let mut session = walked();
    // Where the walker's middle was on tick 8, and will be on tick 13.
    let is_marked =
        |session: &Session| [32, 82].map(|x| session.picture().pixels[302 * 360 + x] != 0);
    session.seek(11).unwrap();
    assert_eq!(is_marked(&session), [false, false]);
    session.show_hitboxes(true);
    assert_eq!(is_marked(&session), [true, false]);
    session.freeze(false);
    assert_eq!(is_marked(&session), [false, false]);
}

#[test]
fn a_summary_lists_each_event_with_its_ticks_and_then_how_things_stand() {
    let of =
        |app, script: &str, ticks| summary(app, Script::parse(script).unwrap(), ticks).unwrap();
    assert_eq!(
        of(walker(), "saved \"5\"\nhold right 2-3 7", 9),
        "Events, by tick\n  set_off  2, 7\n  stopped  4, 8\n\n\
         After tick 9\n  score   8\n  walker  at (80, 300), 4 x 4\n"
    );
    let often = format!(
        "hold right {}",
        Vec::from_iter((1..=50).map(|n| (n * 2).to_string())).join(" ")
    );
    assert!(of(walker(), &often, 100).contains("set_off  2, 4, 6, 8, 10, ... 98, 100 (50 times)"));
    // It is of the run that ended, and not of the next.
    let ended = of(toy::app(Start::AtOnce), "live\n105", 500);
    assert!(
        ended.contains("died:age  100\n\nAfter tick 105\n  age    105"),
        "{ended}"
    );
}

#[test]
fn only_the_last_two_seconds_of_a_seek_need_their_sound() {
    struct Listener(u32);
    impl Game for Listener {
        fn on_tick(&mut self, tick: &mut Tick) {
            self.0 += u32::from(tick.is_heard());
        }
        fn draw(&self, _canvas: &mut Canvas) {}
        fn inspect(&self, report: &mut Report) {
            report.value("score", self.0);
        }
    }
    let mut session = open(App::new("Listener", |_| Ok(Listener(0))), Some(""));
    session.seek(1000).unwrap();
    ticks(&mut session, 5);
    assert_eq!(place(&session), (1005, 125.0));
}

/// Reports a row of boxes. On each tick, it asks `count` how many.
fn row(count: fn() -> u32) -> App {
    struct Row(u32, fn() -> u32);
    impl Game for Row {
        fn on_tick(&mut self, _tick: &mut Tick) {
            self.0 = self.1();
        }
        fn draw(&self, _canvas: &mut Canvas) {}
        fn inspect(&self, report: &mut Report) {
            for place in 1..=self.0 {
                report.rect("box", Rect::new(place as f32 * 10.0, 5.0, 8.0, 2.0));
            }
        }
    }
    App::new("Row", move |_| Ok(Row(0, count)))
}

#[test]
fn a_summary_gives_a_crowd_one_line_that_changes_if_it_moves() {
    let text = summary(row(|| 5), Script::default(), 1).unwrap();
    assert!(
        text.ends_with("  box  5 of them, in a box at (10, 5), 48 x 2\n"),
        "{text}"
    );
}

#[test]
fn a_game_that_gives_another_run_has_no_summary() {
    thread_local!(static CALLS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let count = || CALLS.replace(CALLS.get() + 1);
    let error = summary(row(count), Script::default(), 3).unwrap_err();
    assert!(
        error.to_string().contains("another run, from tick 1 on"),
        "{error}"
    );
}
