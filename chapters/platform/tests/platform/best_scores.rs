//! When a score counts, and the names that it is stored under.

use crate::toy::{LIFE, Toy, app};
use fledgling_platform::*;
use std::collections::HashSet;

fn titled(title: &'static str) -> App {
    App::new(title, Toy::new)
}

/// A live session whose toy has scored 2.
fn scored(tick_limit: Option<u64>) -> Session {
    let options = Options {
        tick_limit,
        ..Options::default()
    };
    let mut session = Session::new(app(Start::AtOnce), options).unwrap();
    (0..2).for_each(|_| session.tick(&Input::PRESS).unwrap());
    assert_eq!((session.best(), session.take_score_to_save()), (0, None));
    session
}

#[test]
fn a_score_counts_at_any_end_of_a_run() {
    let ends: [fn(&mut Session); 4] = [
        |session| session.run_to(LIFE.into()).unwrap(),
        |session| {
            session
                .run_to(LIFE as u64 - 1)
                .and_then(|()| session.restart())
                .unwrap()
        },
        |session| session.count_score(),
        |session| session.run_to(3).unwrap(),
    ];
    for (end, limit) in ends.into_iter().zip([None, None, None, Some(3)]) {
        let mut session = scored(limit);
        end(&mut session);
        assert_eq!((session.best(), session.take_score_to_save()), (2, Some(2)));
        assert_eq!(session.take_score_to_save(), None);
    }
}

#[test]
fn a_game_that_is_won_hands_its_score_to_the_next() {
    struct Won(Setup, u32);
    impl Game for Won {
        fn tick(&mut self, _input: &Input) {
            self.1 += 300;
        }
        fn draw(&self, _canvas: &mut Canvas) {}
        fn inspect(&self, report: &mut Report) {
            report.value("score", self.1);
            report.value("best", self.0.best);
        }
        fn wants_restart(&self) -> bool {
            self.1 == 900
        }
    }
    for options in [Options::default(), Options::scripted(0, Script::default())] {
        let app = App::new("Won", |setup| Ok(Won(setup, 0))).keep_best_score();
        let mut session = Session::new(app, options).unwrap();
        (0..4).for_each(|_| session.tick(&Input::NONE).unwrap());
        assert_eq!(session.report().value_of("best"), Some(900.0));
        assert_eq!(session.take_score_to_save(), Some(900));
    }
}

#[test]
fn a_scripts_best_is_not_offered_for_saving() {
    let options = Options::scripted(0, Script::parse("best 50\n1").unwrap());
    let mut session = Session::new(app(Start::AtOnce), options).unwrap();
    session.run_to(LIFE.into()).unwrap();
    assert_eq!(
        (session.best(), session.take_score_to_save()),
        (50, Some(1))
    );
}

#[test]
fn a_recording_has_the_best_that_its_game_was_given() {
    let mut session = Session::new(app(Start::OnPress), Options::default()).unwrap();
    session.raise_best(9);
    session.tick(&Input::PRESS).unwrap();
    assert_eq!(session.report().value_of("best"), Some(0.0));
    assert_eq!(session.recording().best, Some(0));
}

#[test]
fn stored_names_never_change() {
    let names = |app: App| app.best_score_file().zip(app.best_score_key());
    let pair = |file: &str, key: &str| Some((file.to_owned(), key.to_owned()));
    assert_eq!(names(titled("a")), None);
    // The hash is FNV-1a's published value for "a".
    let a = pair(
        "best-score-a-af63dc4c8601ec8c.txt",
        "fledgling-v1-best-a-af63dc4c8601ec8c",
    );
    assert_eq!(names(titled("a").keep_best_score()), a);
    assert_eq!(names(titled("b").keep_best_score_as("a")), a);
    assert_eq!(
        names(titled("b").keep_best_score_as("a").keep_best_score()),
        a
    );
}

#[test]
fn any_name_gives_a_safe_file_of_its_own() {
    let long = "x".repeat(999);
    let names = [
        "",
        "17",
        "a b",
        "A B",
        "a/b",
        "a\\b",
        "a-b",
        "../a",
        "con",
        "a.txt",
        "小鸟",
        "大鸟",
        "a\0\n",
        &long,
        &long[1..],
    ];
    let mut files = HashSet::from(["best-score.txt".to_owned()]);
    for name in names {
        let file = titled("")
            .keep_best_score_as(name)
            .best_score_file()
            .unwrap();
        let stem = file.strip_suffix(".txt").unwrap();
        assert!(
            stem.bytes()
                .all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-')),
            "{file}"
        );
        assert!(file.len() < 70 && files.insert(file), "{name}");
    }
}

#[test]
fn games_of_one_title_are_told_apart_by_their_ids() {
    let game = || titled("My game").keep_best_score();
    let games = [game(), game().id("my-game-1"), game().id("my-game-2")];
    for name in [App::best_score_file, App::best_score_key] {
        let names: HashSet<_> = games.iter().filter_map(name).collect();
        assert_eq!(names.len(), 3, "{names:?}");
    }
    assert_eq!(titled("My game").id("my-game-1").best_score_file(), None);
}
