//! What only shows after a long time, or over many seeds.

use checks::{bot, bytes_kept};
use fledgling_end_to_end::{Id, app, games_with_pipes};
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
#[ignore = "flies 10,000 pairs of pipes"]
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

/// The pipes on the screen, on each of 900 ticks.
fn pipes(id: Id, seed: u64) -> Vec<Rect> {
    let options = Options {
        seed,
        ..Options::default()
    };
    let mut seen = Vec::new();
    fly(app(id), options, 900, |session| {
        // Chapter 10 keeps the pairs that have left.
        seen.extend(session.report().rects("pipe").filter(|it| it.right() > 0.0));
    });
    seen
}

/// The top and bottom of each pipe, in the order that they first appear.
fn heights(pipes: &[Rect]) -> Vec<(f32, f32)> {
    let mut heights = Vec::new();
    for height in pipes.iter().map(|pipe| (pipe.y, pipe.bottom())) {
        if !heights.contains(&height) {
            heights.push(height);
        }
    }
    heights
}

#[test]
fn a_seed_gives_the_same_pipes_in_every_chapter() {
    let later = Vec::from_iter(games_with_pipes().filter(|&id| id > Id::Chapter(10)));
    for seed in [0, 1, u64::MAX] {
        let first = pipes(Id::Chapter(10), seed);
        assert!(first != pipes(Id::Chapter(10), seed ^ 2));
        for &id in &later {
            let these = pipes(id, seed);
            // From chapter 19 the pace rises, so the same pipes come sooner.
            let are_same = match id < Id::Chapter(19) {
                true => these == first,
                false => heights(&these).starts_with(&heights(&first)),
            };
            assert!(are_same, "{id}, seed {seed}");
        }
    }
}

#[test]
#[ignore = "builds the scene a thousand times"]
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
