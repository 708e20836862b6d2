//! What only shows after a long time, or over many seeds.

use checks::{bot, bytes_kept};
use platform::{App, Input, Options, Rect, Script, Session};

/// Lets the bot play live from the first press, and calls `watch` after each tick.
fn fly(app: App, options: Options, ticks: u64, mut watch: impl FnMut(&Session)) -> Session {
    let mut session = Session::new(app, options).unwrap();
    session.tick(&Input::PRESS).unwrap();
    while session.ticks() < ticks {
        session.tick(&bot(session.report())).unwrap();
        watch(&session);
    }
    session
}

#[test]
fn an_hour_of_play_creates_at_most_three_pairs() {
    for app in [chapter11::app(), chapter12::app(), chapter17::app()] {
        let mut session = fly(app, Options::default(), 216_000, |_| {});
        assert!(session.take_death().is_none());
        let created = session.report().value_of("pipes_created").unwrap();
        assert!((2.0..=3.0).contains(&created), "{created} pairs");
    }
}

#[test]
fn the_bot_scores_exactly_100_for_100_pairs_and_its_script_replays() {
    // Pair 100 enters on tick 6,000 with its right edge at 408, and 82 ticks take that to 80.
    let ticks = 6_000 + 82;
    for seed in 0..50 {
        let options = Options {
            seed,
            trace: true,
            record: true,
            ..Options::default()
        };
        let mut points = 0;
        let mut flown = fly(chapter17::app(), options, ticks, |session| {
            let report = session.report();
            points += report
                .events()
                .iter()
                .filter(|event| **event == "scored")
                .count();
            // A shield could hide a crash, so look at the boxes too.
            let bird = report.rects("bird").next().unwrap();
            let crashed = report
                .rects("pipe")
                .any(|pipe| chapter12::overlaps(bird, pipe));
            assert!(!crashed, "seed {seed}, tick {}", session.ticks());
        });
        assert!(flown.take_death().is_none(), "seed {seed}");
        assert_eq!(
            (points, flown.report().value_of("score")),
            (100, Some(100.0)),
            "seed {seed}"
        );

        // The script carries the seed, so the one given here must not matter.
        let script = Script::parse(flown.recording().to_string()).unwrap();
        let options = Options {
            trace: true,
            ..Options::scripted(999, script)
        };
        let mut replay = Session::new(chapter17::app(), options).unwrap();
        replay.run_to(ticks).unwrap();
        assert!(
            replay.trace() == flown.trace(),
            "seed {seed} replays differently"
        );
    }
}

#[test]
fn a_seed_gives_the_same_pipes_in_every_chapter() {
    let pipes = |app: fn() -> App, seed| {
        let mut seen: Vec<Rect> = Vec::new();
        fly(
            app(),
            Options {
                seed,
                ..Options::default()
            },
            900,
            |session| {
                // Chapter 10 keeps the pairs that have left.
                seen.extend(
                    session
                        .report()
                        .rects("pipe")
                        .filter(|pipe| pipe.right() > 0.0),
                );
            },
        );
        seen
    };
    let later = [
        chapter11::app,
        chapter12::app,
        chapter13::app,
        chapter14::app,
        chapter15::app,
        chapter16::app,
        chapter17::app,
    ];
    for seed in [0, 1, u64::MAX] {
        let first = pipes(chapter10::app, seed);
        assert!(first != pipes(chapter10::app, seed ^ 2));
        for app in later {
            assert!(pipes(app, seed) == first, "{}, seed {seed}", app().title());
        }
    }
}

#[test]
fn after_a_thousand_restarts_a_press_is_one_flap_and_memory_is_flat() {
    let mut session = Session::new(chapter12::app(), Options::default()).unwrap();
    let mut run = || {
        session.restart().unwrap();
        session.tick(&Input::PRESS).unwrap();
        session.tick(&Input::NONE).unwrap();
        assert_eq!(
            session.report().rects("bird").next().unwrap().y,
            208.0 - 4.75 - 4.5
        );
    };
    run();
    assert_eq!(bytes_kept(|| (0..1_000).for_each(|_| run())), 0);
}
