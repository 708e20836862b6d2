//! Once its pools are warm, a game asks for no memory.
//!
//! This holds the reference to it. A learner's checks do not, since a solution that allocates
//! is still a right one.

use checks::{allocations, bot};
use fledgling_end_to_end::{Id, app, games, games_with_pipes};
use platform::{App, Canvas, HEIGHT, Input, Key, Options, Session, Vec2, WIDTH};
use std::time::Duration;

#[path = "../src/bin"]
#[expect(dead_code, reason = "each has a `main`")]
mod small_games {
    pub mod counter;
    pub mod pong;
    pub mod puzzle;
}

/// Long enough for each kind of item to have been in play twice.
const WARM_TICKS: u32 = 1_300;

/// Plays live with the trace, the sound and the overlay on, so that the platform is counted too.
fn assert_no_allocation(app: App, expected_events: &[&str]) {
    let options = Options {
        trace: true,
        ..Options::default()
    };
    let title = app.title();
    let mut session = Session::new(app, options).unwrap();
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    session.keep_sound();
    session.tick(&Input::PRESS).unwrap();

    let mut seen = Vec::new();
    // The bot lets go for the last 200 ticks, which shows the death and what follows it.
    for tick in 0..WARM_TICKS + 800 {
        let is_flying = tick < WARM_TICKS + 600;
        let input = if is_flying {
            bot(session.report())
        } else {
            Input::NONE
        };
        session.show_hitboxes(tick % 2 == 0);
        let count = allocations(|| {
            session
                .frame(&input, Duration::from_micros(16_667))
                .unwrap();
            if tick >= WARM_TICKS - 10 {
                session.draw(&mut canvas);
            }
            session.clear_trace();
            session.clear_sound();
        });
        if tick >= WARM_TICKS {
            assert_eq!(count, 0, "{title}: allocations on tick {}", session.ticks());
            seen.extend_from_slice(session.report().events());
        }
        assert!(!is_flying || session.report().death().is_none());
    }
    for event in expected_events {
        assert!(
            seen.iter().any(|seen| seen.starts_with(event)),
            "{title}: no {event} in {seen:?}"
        );
    }
}

#[test]
fn every_flight_since_the_pool() {
    let flights = Vec::from_iter(games_with_pipes().filter(|&id| id >= Id::Chapter(11)));
    assert!(flights.starts_with(&Vec::from_iter((11..=19).map(Id::Chapter))));
    for id in flights {
        let events: &[&str] = match id {
            Id::Chapter(11) => &[],
            Id::Chapter(13..=16) => &["picked:", "died:"],
            Id::Chapter(17) => &["picked:", "scored", "died:"],
            Id::Chapter(18) => &["scored", "died:"],
            Id::Chapter(19) => &["picked:gnat", "scored", "shield_broke", "died:"],
            _ => &["died:"],
        };
        assert_no_allocation(app(id), events);
    }
}

#[test]
fn text_in_any_language() {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    let mut draw = || {
        let (name, style) = ("Zoe\u{308} Łoś", platform::TextStyle::centred(2));
        let text = format_args!("{name}\n最高分：{WIDTH} 娲 🐦");
        platform::draw_text(&mut canvas, text, 180, 9, style);
        assert!(platform::text_width(text, 2) > platform::text_height(text, 2));
    };
    draw(); // The warning for the bird comes here.
    assert_eq!(allocations(draw), 0);
}

/// No bot plays these well, so the tests below go further into some.
#[test]
fn every_other_game_since_the_pool() {
    let flights = Vec::from_iter(games_with_pipes());
    let since_the_pool = games().into_iter().skip_while(|&id| id != Id::Chapter(11));
    // Chapter 24 is warm only after one loop of its tune, so homeward.rs has its test.
    for id in since_the_pool.filter(|id| !flights.contains(id) && *id != Id::Chapter(24)) {
        let mut canvas = Canvas::new(app(id).width(), app(id).height());
        let mut session = Session::new(app(id), Options::default()).unwrap();
        for tick in 0..240 {
            let count = allocations(|| {
                session.tick(&Input::new(tick % 30 == 0, None)).unwrap();
                session.draw(&mut canvas);
            });
            assert!(tick < 180 || count == 0, "{id} allocates on tick {tick}");
        }
    }
}

#[test]
fn the_runner() {
    let mut session = Session::new(project2::app(), Options::default()).unwrap();
    let mut canvas = Canvas::new(session.app().width(), session.app().height());
    session.tick(&Input::PRESS).unwrap();
    let mut seen = Vec::new();
    for tick in 0..WARM_TICKS + 800 {
        // The fox jumps what is on the ground, until the last 200 ticks.
        let report = session.report();
        let fox = report.rects("fox").next().unwrap();
        let is_near = |label, room| {
            let mut gaps = report.rects(label).map(|it| it.x - fox.right());
            gaps.any(|gap| (0.0..room).contains(&gap))
        };
        let jumps = tick < WARM_TICKS + 600 && (is_near("stump", 40.0) || is_near("river", 10.0));
        let count = allocations(|| {
            session.tick(&Input::new(jumps, None)).unwrap();
            if tick >= WARM_TICKS - 10 {
                session.draw(&mut canvas);
            }
        });
        if tick >= WARM_TICKS {
            assert_eq!(count, 0, "allocations on tick {}", session.ticks());
            seen.extend_from_slice(session.report().events());
        }
    }
    for event in ["jumped", "scored", "died:"] {
        let was_seen = seen.iter().any(|seen| seen.starts_with(event));
        assert!(was_seen, "no {event} in {seen:?}");
    }
}

#[test]
fn bouncing() {
    let options = Options {
        trace: true,
        ..Options::default()
    };
    let mut session = Session::new(chapter20::app(), options).unwrap();
    let mut canvas = Canvas::new(640, 360);
    session.key_down(platform::Key::Space);
    let mut seen = Vec::new();
    for tick in 0..900 {
        // The paddle hunts the ball, which is hurried for half of the time.
        let ball = session.report().rects("ball").next().unwrap();
        session.move_pointer(ball.centre());
        if tick == 500 {
            session.release_keys();
        }
        session.show_hitboxes(tick % 2 == 0);
        let count = allocations(|| {
            session.tick(&Input::NONE).unwrap();
            session.draw(&mut canvas);
            session.clear_trace();
        });
        if tick >= 200 {
            assert_eq!(count, 0, "allocations on tick {}", session.ticks());
            seen.extend_from_slice(session.report().events());
        }
    }
    assert!(seen.contains(&"bounced") && seen.contains(&"pushed"));
}

#[test]
fn the_grid() {
    let app = chapter21::app();
    let mut canvas = Canvas::new(app.width(), app.height());
    let mut session = Session::new(app, Options::default()).unwrap();
    session.tick(&Input::PRESS).unwrap();
    for tick in 0..400 {
        // One tick of all pairs, and then the grid again.
        if tick == 300 {
            session.key_down(platform::Key::Space);
            session.key_up(platform::Key::Space);
        }
        let count = allocations(|| {
            session.tick(&Input::NONE).unwrap();
            session.draw(&mut canvas);
        });
        assert!(tick < 60 || count == 0, "allocations on tick {tick}");
        let uses_grid = session.report().value_of("grid") == Some(1.0);
        assert_eq!(uses_grid, tick != 300);
    }
}

#[test]
fn the_brick_breaker() {
    let mut session = Session::new(project3::app(), Options::default()).unwrap();
    let mut canvas = Canvas::new(640, 360);
    session.keep_sound();
    let mut seen = Vec::new();
    while !seen.contains(&"died:fell") {
        // The paddle follows the ball, a little off centre, until it has caught a star.
        let report = session.report();
        let ball = report.rects("ball").next().unwrap();
        let star = report.rects("star").find(|star| star.y > 280.0);
        let mut target = star.unwrap_or(ball).centre();
        target.x = if seen.contains(&"caught") {
            0.0
        } else {
            target.x + 9.0
        };
        session.move_pointer(target);
        let count = allocations(|| {
            session.tick(&Input::PRESS).unwrap();
            session.draw(&mut canvas);
            session.clear_sound();
        });
        assert!(session.ticks() < 5_000, "the game goes on for ever");
        if session.ticks() > 1 {
            assert_eq!(count, 0, "allocations on tick {}", session.ticks());
            seen.extend_from_slice(session.report().events());
        }
    }
    for event in ["bounced", "broke", "returned", "caught", "lost"] {
        assert!(seen.contains(&event), "no {event} in {seen:?}");
    }
}

#[test]
fn the_rooftops() {
    let script = include_str!("../../../../chapters/project4/runs/all_three.txt");
    // After the ending it begins again, and runs on to the first spikes.
    let again = "hold space 1700 1732-1751 1805-1810\nhold right 1701-2000";
    let script = platform::Script::parse(format!("{script}{again}")).unwrap();
    let mut session = Session::new(project4::app(), Options::scripted(0, script)).unwrap();
    let mut canvas = Canvas::new(384, 216);
    session.keep_sound();
    let mut seen = Vec::new();
    for tick in 1..=2_000 {
        let count = allocations(|| {
            session.run_to(tick).unwrap();
            session.draw(&mut canvas);
            session.clear_sound();
        });
        assert!(tick == 1 || count == 0, "allocations on tick {tick}");
        seen.extend_from_slice(session.report().events());
    }
    for event in ["own:dash", "recharged", "goal", "died:spikes"] {
        assert!(seen.contains(&event), "no {event} in {seen:?}");
    }
}

#[test]
#[should_panic(expected = "allocations on tick")]
fn chapter_10_is_caught_making_pipes() {
    assert_no_allocation(chapter10::app(), &[]);
}

#[test]
fn dragging_typing_and_saving() {
    use small_games::{counter, pong, puzzle};
    for (app, event) in [
        (pong::app(), "served"),
        (puzzle::app(), "signed"),
        (counter::app(), ""),
    ] {
        let mut canvas = Canvas::new(app.width(), app.height());
        let mut session = Session::new(app, Options::default()).unwrap();
        let (mut has_event, mut saves) = (false, 0);
        for tick in 0..600 {
            let count = allocations(|| {
                if tick % 10 == 0 {
                    session.click(Vec2::new(50.0, 110.0));
                    session.type_text("ë");
                    session.scroll(1);
                    session.key_down(Key::Enter);
                    session.key_up(Key::Enter);
                }
                session.tick(&Input::NONE).unwrap();
                session.draw(&mut canvas);
                saves += u32::from(session.take_save().is_some());
            });
            assert!(
                tick < 200 || count == 0,
                "{} on tick {tick}",
                session.app().title()
            );
            has_event |= tick >= 200 && session.report().events().contains(&event);
        }
        assert!(has_event || saves == 60, "{}", session.app().title());
    }
}
