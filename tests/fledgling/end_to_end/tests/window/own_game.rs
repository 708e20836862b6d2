//! A landscape game with held keys and a pointer, in a real window.

use crate::{IBUS, NO_INPUT_METHOD, headless_picture};
use fledgling_end_to_end::{Desktop, ticks_with};
use serde_json::Value;

const CHASE: &str = env!("CARGO_BIN_EXE_chase");

fn latest(desktop: &Desktop) -> Value {
    desktop.runs().pop().and_then(|mut run| run.pop()).unwrap()
}

/// The square's top left corner.
fn square(desktop: &Desktop) -> [i64; 2] {
    [0, 1].map(|n| latest(desktop)["shapes"][0]["rect"][n].as_i64().unwrap())
}

fn let_ticks_pass(desktop: &Desktop, count: usize) {
    let later = desktop.ticks() + count;
    desktop.wait_for("more ticks", || desktop.ticks() >= later);
}

fn wait_for_standstill(desktop: &Desktop) {
    desktop.wait_for("the square to stop", || {
        let before = square(desktop);
        let_ticks_pass(desktop, 5);
        square(desktop) == before
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_the_pointer_are_played_recorded_and_replayed() {
    for rate in [30, 60, 144] {
        let mut desktop = Desktop::start();
        desktop.open(
            CHASE,
            &format!("--trace --record run.txt --fps {rate}"),
            NO_INPUT_METHOD,
        );
        assert_eq!(desktop.window_size(), "640x390");

        // Each tap, however short, is at least one tick's move.
        desktop.tap("Right d Right s Down");
        let_ticks_pass(&desktop, 10);
        wait_for_standstill(&desktop);
        let [x, y] = square(&desktop);
        assert!(x >= 22 && y >= 20, "({x}, {y})");

        // Right stays down while D does.
        desktop.xdotool("keydown Right keydown d keyup Right");
        desktop.wait_for("a long move", || square(&desktop)[0] > 150);
        desktop.xdotool("keyup d mousemove 160 180");
        wait_for_standstill(&desktop);
        desktop.wait_for("the pointer", || {
            latest(&desktop)["values"]["pointer_x"] == 160
        });
        desktop.tap("space space");
        desktop.wait_for("two jumps", || {
            ticks_with(&desktop.runs()[0], "jumped").len() == 2
        });
        // A click on the strip is a click on the bottom row.
        desktop.xdotool("mousemove 600 380 click 1");
        desktop.wait_for("the click", || {
            latest(&desktop)["values"]["pointer_y"] == 359
        });
        let_ticks_pass(&desktop, 10);
        desktop.quit();

        let recording = desktop.sandbox.read("run.txt");
        let count = |start| recording.lines().filter(|it| it.starts_with(start)).count();
        assert_eq!(
            ["hold right", "hold down", "hold space"].map(count),
            [4, 2, 2],
            "{recording}"
        );
        let replay = format!("--script run.txt --ticks {}", desktop.ticks());
        assert!(
            desktop.runs() == [desktop.sandbox.trace(CHASE, &replay)],
            "{recording}"
        );
        let saved = desktop
            .sandbox
            .trace(CHASE, "--data-dir home/fledgling --ticks 0");
        assert_eq!(saved[0]["values"]["best"], 1, "quitting saves the score");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_let_go_in_another_window_does_not_stick() {
    let mut desktop = Desktop::start();
    desktop.variables = vec![("CHASE_SIZE", "2048x400".into())];
    desktop.open(CHASE, "--trace", NO_INPUT_METHOD);
    desktop.focus(true);
    desktop.xdotool("keydown Right");
    let_ticks_pass(&desktop, 5);
    desktop.focus(false);
    desktop.xdotool("keyup Right");
    wait_for_standstill(&desktop);
    let [x, _] = square(&desktop);
    assert!(x < 2032, "only the wall stopped it");

    desktop.focus(true);
    desktop.tap("Right");
    desktop.wait_for("the key to work again", || square(&desktop)[0] > x);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_debugging_keys_keep_clear_of_the_arrows_and_can_be_left_out() {
    let mut desktop = Desktop::start();
    desktop.open(CHASE, "--trace --seed 1", NO_INPUT_METHOD);
    assert_eq!(desktop.title(), "Chase - seed 1");
    desktop.tap("p Right n Down F2 n");
    desktop.wait_for("three steps", || desktop.ticks() == 3);
    assert_eq!(square(&desktop), [18, 18]);
    desktop.tap("F1");
    let_ticks_pass(&desktop, 5);
    desktop.quit();

    desktop.variables = vec![("CHASE_PLAIN", "1".into())];
    desktop.open(CHASE, "--trace", NO_INPUT_METHOD);
    assert_eq!(
        [desktop.title(), desktop.window_size()],
        ["Chase", "640x360"]
    );
    desktop.tap("p F1 n F2 Tab space");
    let_ticks_pass(&desktop, 10);
    let picture = headless_picture(&desktop, CHASE, "--press 1@100:100,2 --ticks 2");
    desktop.wait_for("the bare picture", || desktop.screen(640, 360) == picture);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_suits_its_screen() {
    for (width, height, name, flags, expected) in [
        (3840, 2160, "chapter01", "", "1080x1920"),
        (1920, 1080, "chapter01", "--scale 2", "360x640"),
        (1920, 1080, CHASE, "", "1280x780"),
        (800, 600, "chapter01", "", "304x540"),
    ] {
        let mut desktop = Desktop::with_screen(width, height);
        desktop.open(name, flags, NO_INPUT_METHOD);
        assert_eq!(desktop.window_size(), expected);
        assert_eq!(desktop.stderr().contains("does not fit"), !flags.is_empty());
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn once_there_is_a_thread_the_environment_is_left_alone_and_nothing_crashes() {
    let mut desktop = Desktop::start();
    desktop.variables = vec![("CHASE_THREAD", "1".into())];
    desktop.open(CHASE, "", NO_INPUT_METHOD);
    desktop.quit();

    desktop.spawn(CHASE, "", IBUS);
    desktop.wait_for("advice", || {
        desktop.stderr().contains("Set XMODIFIERS=@im=none")
    });
}

/// As at Cmd-Q on macOS, the window system ends the process from inside one of its own calls.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_run_is_saved_when_the_display_goes() {
    let mut desktop = Desktop::start();
    desktop.open(CHASE, "--trace --record run.txt", NO_INPUT_METHOD);
    desktop.tap("Right");
    let_ticks_pass(&desktop, 5);
    desktop.unplug();
    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace(CHASE, &replay)]);
}
