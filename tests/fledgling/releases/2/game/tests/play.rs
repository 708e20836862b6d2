//! Plays the game with no window. Run it with `cargo test`.

use std::time::Duration;

use chapter01::{GOLD, INK};
use lantern::{Scene, app};
use platform::*;

fn scripted(text: &str) -> Result<Session> {
    Session::new(app(), Options::scripted(0, Script::parse(text)?))
}

fn place(report: &Report) -> (f32, f32) {
    let lantern = report.rects("lantern").next().unwrap();
    (lantern.x, lantern.y)
}

#[test]
fn a_script_finds_the_moth() -> Result<()> {
    let mut session = scripted("hold right 1-21\nhold up 22-30")?;
    let mut table = String::new();
    for tick in [0, 20, 21, 30] {
        session.run_to(tick)?;
        let ((x, y), events) = (place(session.report()), session.report().events());
        table += &format!("tick {tick}: {x}, {y} {events:?}\n");
    }
    insta::assert_snapshot!(table, @r#"
    tick 0: 100, 80 []
    tick 20: 140, 80 []
    tick 21: 142, 80 ["found"]
    tick 30: 142, 62 []
    "#);
    Ok(())
}

#[test]
fn the_night_ends_and_a_press_begins_another() -> Result<()> {
    let mut session = scripted("seed 7\nhold right 1-21\n610")?;
    session.run_to(600)?;
    assert_eq!(session.report().death(), Some("dark"));
    let death = session.take_death().unwrap();
    assert_eq!((death.cause, death.tick, death.score), ("dark", 600, 1));
    session.run_to(611)?;
    assert_eq!((session.ticks(), session.seed()), (611, 7));
    assert_eq!(session.best(), 1);
    assert_eq!(session.report().value_of("lead"), Some(-1.0));
    Ok(())
}

#[test]
fn live_play_is_traced_and_recorded() -> Result<()> {
    let options = || Options {
        trace: true,
        record: true,
        ..Options::default()
    };
    let mut live = Session::new(app(), options())?;
    live.tick(&Input::NONE)?;
    assert_eq!(live.ticks(), 0, "it waits for a key");
    live.key_down(Key::Left);
    live.key_down(Key::Up);
    live.run_to(5)?;
    live.key_up(Key::Up);
    live.tick(&Input::PRESS)?;
    assert_eq!(place(live.report()), (70.0, 70.0));
    live.release_keys();
    live.move_pointer(Vec2::new(78.0, 0.0));
    live.run_to(10)?;
    assert_eq!(place(live.report()), (70.0, 62.0));
    live.click(Vec2::new(0.0, 70.0));
    live.run_to(12)?;
    assert_eq!(place(live.report()), (66.0, 62.0));
    assert_eq!(live.trace().lines().count(), 13);

    let script = Some(Script::parse(live.recording().to_string())?);
    let mut replay = Session::new(
        app(),
        Options {
            script,
            ..options()
        },
    )?;
    replay.run_to(12)?;
    assert_eq!(replay.trace(), live.trace());

    live.restart()?;
    assert_eq!((live.ticks(), place(live.report())), (0, (100.0, 80.0)));
    Ok(())
}

#[test]
fn frames_become_ticks_unless_it_is_frozen() -> Result<()> {
    let mut session = scripted("")?;
    session.frame(&Input::NONE, Duration::from_millis(55))?;
    assert_eq!(session.ticks(), 3);
    session.freeze(true);
    session.frame(&Input::NONE, Duration::from_millis(55))?;
    session.step()?;
    assert_eq!(session.ticks(), 4);
    Ok(())
}

#[test]
fn it_is_seen_and_heard() -> Result<()> {
    let mut session = scripted("2")?;
    session.keep_sound();
    session.run_to(3)?;
    let (before, click) = session.sound().split_at(SAMPLES_PER_TICK);
    assert_eq!((before, click.len()), (&[0; 800][..], 1600));
    assert_eq!(click[47..49], [4000, 0]);
    session.clear_sound();
    assert!(session.sound().is_empty());

    let plain = session.picture();
    let image = Image::from_png("the screen", &plain.to_png()?)?;
    assert_eq!((image.width(), image.height()), (320, 180));
    let colours = [image.pixel(0, 179), image.pixel(0, 178)];
    assert_eq!(colours, [GOLD, INK].map(|colour| 0xFF00_0000 | colour));
    session.show_hitboxes(true);
    assert_ne!(session.picture().pixels, plain.pixels);
    Ok(())
}

#[test]
fn a_scene_is_played_with_no_session() -> Result<()> {
    let setup = Setup::seeded(3);
    assert_eq!((setup.seed, setup.best, setup.title_screen), (3, 0, false));
    let mut scene = Scene::new(setup)?;
    for (mut tick, after) in [
        (Tick::new(), (100.0, 80.0)),
        (Tick::new().holding(Key::Down), (100.0, 82.0)),
        (Tick::new().pressing(Key::Left), (98.0, 82.0)),
        (Tick::new().pointing_at(Vec2::new(0.0, 90.0)), (96.0, 82.0)),
        (Tick::new().with_input(Input::PRESS), (96.0, 82.0)),
    ] {
        scene.on_tick(&mut tick);
        assert_eq!(place(&Report::of(&scene)), after);
    }
    assert!(!scene.wants_restart());

    let mut report = Report::new();
    scene.inspect(&mut report);
    let moth = Circle::new(160.0, 88.0, 4.0);
    assert_eq!(Vec::from_iter(report.circles("moth")), [moth]);
    let labels = report.shapes().iter().map(|&(label, shape)| match shape {
        Shape::Rect(rect) => (label, rect.width),
        Shape::Circle(circle) => (label, circle.radius),
    });
    assert_eq!(Vec::from_iter(labels), [("lantern", 16.0), ("moth", 4.0)]);
    assert_eq!(report.values()[..2], [("score", 0.0), ("best", 0.0)]);
    assert_eq!(report.lines(), [("gauge", 179.0)]);
    assert_eq!(report.highlights(), [(160, 88)]);
    report.clear();
    assert!(report.shapes().is_empty());

    let mut canvas = Canvas::new(320, 180);
    scene.draw(&mut canvas);
    assert_eq!(canvas.pixels[(canvas.height as usize - 1) * 320], GOLD);
    Ok(())
}
