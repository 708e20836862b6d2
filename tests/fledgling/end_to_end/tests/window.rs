//! The chapters in a real window, driven by real key and mouse events.
//!
//! These need Xvfb, xdotool and setxkbmap:
//! `cargo test -p fledgling-end-to-end --test window -- --ignored`.
#![cfg(target_os = "linux")]

#[path = "window/bounce.rs"]
mod bounce;
#[path = "window/bricks.rs"]
mod bricks;
#[path = "window/grid.rs"]
mod grid;
#[path = "window/homeward.rs"]
mod homeward;
#[path = "window/input.rs"]
mod input;
#[path = "window/jumping.rs"]
mod jumping;
#[path = "window/own_game.rs"]
mod own_game;
#[path = "window/rooftops.rs"]
mod rooftops;
#[path = "window/tiles.rs"]
mod tiles;

use fledgling_end_to_end::{Desktop, Id, app, bird, games, ticks_with};
use platform::{App, Image, Options, Script, Session};
use std::sync::MutexGuard;

const NO_INPUT_METHOD: &str = "@im=none";
/// Names an input method that is not running.
const IBUS: &str = "@im=ibus";
/// For `input`.
const LAYOUTS: &[&str] = &["us", "fr", "ru", "us(dvorak)"];
/// Below this, a window shows the keys.
const LEGEND_TOP: i32 = 600;

/// For `input`. Only under Wine must a test wait its turn.
fn new_desktop() -> (Option<MutexGuard<'static, ()>>, Desktop) {
    (None, Desktop::with_screen(800, 600))
}

/// For `input`.
fn open_game(desktop: &mut Desktop, program: &str, flags: &str) {
    desktop.open(program, flags, IBUS);
}

/// The last frame of a headless run.
fn headless_picture(desktop: &Desktop, name: &str, flags: &str) -> Image {
    desktop
        .sandbox
        .trace(name, &format!("{flags} --screenshot expected.png"));
    desktop.sandbox.image("expected.png")
}

/// Whether the screen shows `picture` above the legend, `scale` times as large, from x = `left`.
fn shows(desktop: &Desktop, picture: &Image, left: i32, scale: i32) -> bool {
    let screen = desktop.screen(left + 360 * scale, 640 * scale);
    let matches = |x, y| screen.pixel(left + x, y) == picture.pixel(x / scale, y / scale);
    (0..LEGEND_TOP * scale).all(|y| (0..360 * scale).all(|x| matches(x, y)))
}

fn best_score_file(app: App) -> String {
    format!("home/fledgling/{}", app.best_score_file().unwrap())
}

fn recorded_presses(desktop: &Desktop) -> usize {
    Script::parse(desktop.sandbox.read("run.txt"))
        .unwrap()
        .ticks()
        .count()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_game_and_example_opens_plays_and_quits() {
    let mut desktop = Desktop::start();
    let examples = ["death_line", "box_collision"].map(|name| (name.into(), Id::Chapter(12)));
    let games = games().into_iter().map(|id| (id.name(), id));
    for (name, id) in games.chain(examples) {
        let app = app(id);
        desktop.open(&name, "--trace --seed 42 --scale 1", IBUS);
        let title = desktop.title();
        // An example shares only its chapter's number.
        let start = app.title().split(':').next().unwrap();
        assert!(
            title.starts_with(start) && title.ends_with("seed 42"),
            "{title}"
        );
        // Only the bird's game has its legend in the picture. Any other has it below.
        let is_plain = (app.width(), app.height()) == (360, 640) && app.used_keys().is_empty();
        let row = if is_plain { 618 } else { app.height() + 8 };
        desktop.wait_for(&format!("the legend of {name}"), || {
            let screen = desktop.screen(app.width(), row + 1);
            screen.row(row).contains(&0xfffff6e0)
        });
        let owns_escape = app.used_keys().contains(&platform::Key::Escape);
        let waits = Session::new(app, Options::default()).unwrap().is_waiting();
        assert_eq!(
            waits,
            id >= Id::Chapter(8),
            "whether {name} waits for a press"
        );
        if waits {
            assert_eq!(desktop.ticks(), 0, "{name} should wait for a press");
            desktop.tap("space");
        }
        desktop.wait_for(&name, || desktop.ticks() >= 10);
        match owns_escape {
            true => assert!(desktop.tap_until_end("F8").success()),
            false => desktop.quit(),
        }
    }
    desktop.open("bare_window", "", IBUS);
    assert_eq!(desktop.title(), "A bare window");
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_12_flaps_dies_stands_still_restarts_and_quits() {
    for input_method in [NO_INPUT_METHOD, IBUS] {
        let mut desktop = Desktop::start();
        desktop.open("chapter12", "--trace --record run.txt", input_method);
        let first_title = desktop.title();
        let seed = first_title.rsplit(' ').next().unwrap();

        desktop.tap("space");
        desktop.wait_for("a death", || desktop.stderr().contains("died:ground"));
        // One flap from 208: the top is 208 - 5t + t(t + 1)/8, which passes 504 at t = 72.
        let dead = headless_picture(
            &desktop,
            "chapter12",
            &format!("--seed {seed} --press 1 --ticks 72"),
        );
        desktop.wait_for("the picture of the death", || shows(&desktop, &dead, 0, 1));
        let later = desktop.ticks() + 70;
        desktop.tap("Up");
        desktop.wait_for("more ticks", || desktop.ticks() > later);
        assert!(
            shows(&desktop, &dead, 0, 1),
            "the picture moved after death"
        );
        assert_eq!(desktop.stderr(), "died:ground on tick 72\n");

        desktop.tap("Return");
        desktop.wait_for("a new run on a new seed", || {
            desktop.runs().len() == 2 && desktop.title() != first_title
        });
        assert_eq!(desktop.ticks(), 0);
        desktop.xdotool("mousemove 120 200 click 1");
        desktop.wait_for("the click", || desktop.ticks() >= 10);
        desktop.quit();

        let runs = desktop.runs();
        assert_eq!([bird(&runs[0][1]).1, bird(&runs[1][1]).1], [203.25; 2]);
        assert!(desktop.sandbox.read("run.txt").contains("\n1@120:200\n"));
        let replay = format!("--script run.txt --ticks {}", desktop.ticks());
        assert!(desktop.sandbox.trace("chapter12", &replay) == runs[1]);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_tap_or_click_is_lost_and_a_held_key_is_one_press() {
    let mut desktop = Desktop::start();
    desktop.open("chapter12", "--trace --record run.txt", NO_INPUT_METHOD);
    desktop.tap(&"space Up ".repeat(20));
    desktop.xdotool(&"mousedown 1 mouseup 1 click --delay 0 3 ".repeat(20)); // 3 is the right button.
    // Two seconds of ticks after the taps: long enough for the key to repeat.
    desktop.xdotool("keydown space");
    let later = desktop.ticks() + 180;
    desktop.wait_for("the key to repeat", || desktop.ticks() > later);
    desktop.xdotool("keyup space");
    desktop.tap("Return");
    desktop.wait_for("a new run", || desktop.runs().len() == 2);
    desktop.quit();
    assert_eq!(recorded_presses(&desktop), 61);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn freeze_step_and_hitboxes_answer_their_keys() {
    let mut desktop = Desktop::start();
    desktop.open("chapter12", "--trace --seed 3", NO_INPUT_METHOD);
    desktop.tap("p Right Right space Right Tab");
    let boxed = headless_picture(
        &desktop,
        "chapter12",
        "--seed 3 --press 3 --ticks 3 --hitboxes",
    );
    desktop.wait_for("the overlay", || {
        desktop.screen(360, 640).row(528) == boxed.row(528)
    });
    assert_eq!(desktop.ticks(), 3);

    desktop.tap("Down");
    desktop.wait_for("time to go on", || desktop.ticks() >= 20);
    desktop.quit();
    let unfrozen = format!("--seed 3 --press 3 --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace("chapter12", &unfrozen)]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_resized_window_keeps_its_shape_and_finds_a_click() {
    let mut desktop = Desktop::start();
    desktop.open("chapter01", "--scale 2", NO_INPUT_METHOD);
    let picture = headless_picture(&desktop, "chapter01", "");
    desktop.wait_for("a picture twice as large", || {
        shows(&desktop, &picture, 0, 2)
    });
    desktop.resize(1000, 640);
    desktop.wait_for("a centred picture", || shows(&desktop, &picture, 320, 1));
    desktop.quit();

    desktop.open("chapter12", "--trace --record run.txt", NO_INPUT_METHOD);
    desktop.resize(1000, 1280);
    desktop.wait_for("a bar", || {
        desktop.screen(1000, 1280).pixel(999, 1279) != 0xff000000
    });
    // Twice as large, between bars of 140.
    desktop.xdotool("mousemove 380 400 click 1");
    desktop.wait_for("the click", || desktop.ticks() > 0);
    desktop.quit();
    assert!(desktop.sandbox.read("run.txt").contains("\n1@120:200\n"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_script_gives_the_headless_run_at_any_display_rate() {
    let mut desktop = Desktop::start();
    let flags = "--seed 5 --press 20,67 --ticks 91";
    let trace = desktop
        .sandbox
        .trace("chapter12", &format!("{flags} --screenshot headless.png"));
    for rate in [30, 60, 144] {
        desktop.spawn(
            "chapter12",
            &format!("{flags} --trace --fps {rate} --screenshot window.png"),
            IBUS,
        );
        desktop.wait_for_exit();
        assert!(desktop.runs() == [trace.clone()], "{rate} Hz");
        assert!(desktop.sandbox.image("window.png") == desktop.sandbox.image("headless.png"));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_17_plays_saves_its_best_and_restarts_by_a_press() {
    let mut desktop = Desktop::start();
    desktop.open("chapter17", "--trace --seed 0 --record run.txt", IBUS);
    // Frozen and stepped, so that each press lands on its tick however busy the machine is.
    let step = |tick| {
        if [1, 45, 94, 129].contains(&tick) {
            "space Right "
        } else {
            "Right "
        }
    };
    desktop.tap(&format!(
        "Down {} Down",
        (1..=129).map(step).collect::<String>()
    ));
    desktop.wait_for("game over", || desktop.stderr().contains("died:"));
    assert_eq!(ticks_with(&desktop.runs()[0], "scored").len(), 1);
    assert_eq!(
        desktop.sandbox.read(&best_score_file(chapter17::app())),
        "format 1\nbest 1\n"
    );

    let later = desktop.ticks() + 70;
    desktop.wait_for("the guard to pass", || desktop.ticks() > later);
    desktop.tap("space");
    desktop.wait_for("a new run", || desktop.runs().len() == 2);
    desktop.quit();
    let runs = desktop.runs();
    assert_eq!(
        (runs[1].len(), runs[1][0]["values"]["best"].as_u64()),
        (1, Some(1))
    );
    let replay = format!("--script run.txt --ticks {}", runs[0].len() - 1);
    assert!(desktop.sandbox.trace("chapter17", &replay) == runs[0]);

    desktop.open("chapter17", "--trace", IBUS);
    desktop.quit();
    assert_eq!(desktop.runs()[0][0]["values"]["best"], 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_18_draws_and_saves_the_sound_of_live_play() {
    let mut desktop = Desktop::start();
    desktop.open("chapter18", "--trace --seed 0 --wav live.wav", IBUS);
    // Frozen, so that the panel holds the flap's third tick.
    desktop.tap("p space Right Right Right");
    let flap = headless_picture(&desktop, "chapter18", "--seed 0 --press 1 --ticks 3");
    let still = headless_picture(&desktop, "chapter18", "--seed 0 --ticks 3");
    assert!(flap.row(90) != still.row(90), "the panel draws no wave");
    desktop.wait_for("the wave", || {
        let screen = desktop.screen(360, 640);
        (60..120).all(|y| screen.row(y) == flap.row(y))
    });

    desktop.tap("p");
    desktop.wait_for("the thud to end", || desktop.ticks() > 100);
    desktop.quit();
    assert_eq!(ticks_with(&desktop.runs()[0], "died:ground"), [72]);
    let ticks = desktop.ticks();
    let replay = format!("--seed 0 --press 1 --ticks {ticks} --wav replay.wav");
    assert!(desktop.runs() == [desktop.sandbox.trace("chapter18", &replay)]);
    let bytes = |name| std::fs::read(desktop.sandbox.path(name)).unwrap();
    assert!(bytes("live.wav") == bytes("replay.wav"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_19_pauses_saves_its_own_best_and_retries_by_one_press() {
    let mut desktop = Desktop::start();
    desktop.open("chapter19", "--trace --seed 0 --record run.txt", IBUS);
    // Frozen and stepped, so that each input lands on its tick however busy the machine is.
    let step = |tick| match tick {
        1 | 50 | 99 | 134 => "space n ",
        20 | 25 => "Down n ",
        _ => "n ",
    };
    desktop.tap(&format!("p {} p", (1..=134).map(step).collect::<String>()));
    desktop.wait_for("game over", || desktop.stderr().contains("died:"));
    let run = &desktop.runs()[0];
    let paused = (0..run.len()).filter(|&tick| run[tick]["values"]["paused"] == 1);
    assert_eq!(Vec::from_iter(paused), [20, 21, 22, 23, 24]);
    assert_eq!(bird(&run[19]), bird(&run[24]));

    let later = desktop.ticks() + 70;
    desktop.wait_for("the guard to pass", || desktop.ticks() > later);
    desktop.tap("space");
    desktop.wait_for("a new run that flies", || {
        desktop.runs().get(1).is_some_and(|run| run.len() > 2)
    });
    desktop.quit();

    let runs = desktop.runs();
    let score = &runs[0].last().unwrap()["values"]["score"];
    assert!(score.as_u64() > Some(0));
    assert_eq!(
        (bird(&runs[1][1]).1, &runs[1][1]["values"]["best"]),
        (203.25, score)
    );
    let replay = format!("--script run.txt --ticks {}", runs[1].len() - 1);
    assert!(desktop.sandbox.trace("chapter19", &replay) == runs[1]);

    let saved = desktop.sandbox.read(&best_score_file(chapter19::app()));
    assert_eq!(saved, format!("format 1\nbest {score}\n"));
    let other = desktop.sandbox.path(&best_score_file(chapter17::app()));
    assert!(!other.exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn typing_follows_a_change_of_layout_and_backspace_takes_back_an_accent() {
    let (_, mut desktop) = new_desktop();
    open_game(&mut desktop, input::PUZZLE, "--trace");
    // 24 is the place of Q, and 34 that of the French ^.
    desktop.tap("24");
    assert_eq!(input::signed_name(&desktop), "q");
    desktop.set_layout("fr");
    desktop.tap("34 BackSpace 24");
    assert_eq!(input::signed_name(&desktop), "qa");
    desktop.set_layout("ru");
    desktop.tap("24");
    assert_eq!(input::signed_name(&desktop), "qaй");
    desktop.quit();
}
