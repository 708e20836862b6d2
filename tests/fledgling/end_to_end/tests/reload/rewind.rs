//! Rewinding and seeking in a game's own window.

use crate::keeper::{built, shown, wait_for_picture};
use crate::new_desktop;
use fledgling_end_to_end::{Desktop, Sandbox};
use std::os::unix::fs::symlink;

/// Gives the program too.
fn open(code: &str, flags: &str) -> (Desktop, String) {
    let (_, mut desktop) = new_desktop();
    let program = built(&desktop, code);
    desktop.sandbox.write("run.txt", "live\nhold right 11-80");
    desktop.open(&program, &format!("--mute {flags}"), "@im=none");
    (desktop, program)
}

#[track_caller]
fn wait_for_tick(desktop: &Desktop, tick: u32) {
    desktop.wait_for(&format!("tick {tick}"), || {
        shown(desktop).0 == tick && desktop.has_words(&format!("Frozen at tick {tick}"))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_script_opens_at_a_tick_and_steps_and_runs_back_from_there() {
    let (mut desktop, _) = open("speed-2", "--script run.txt --seek 50");
    wait_for_tick(&desktop, 50);
    assert_eq!(shown(&desktop), (50, Some(90)));
    desktop.tap("b F6 b n");
    wait_for_tick(&desktop, 48);
    assert_eq!(shown(&desktop), (48, Some(86)));

    desktop.tap("Tab");
    wait_for_picture(&desktop, "speed-2", "--script run.txt --seek 48 --hitboxes");
    let screen = desktop.screen(640, 360);
    assert_eq!(screen.pixel(40, 188), 0xff7dffe0, "the trail");

    desktop.xdotool("key Tab keydown b");
    wait_for_tick(&desktop, 0);
    desktop.xdotool("keyup b key p");
    desktop.wait_for("the script's end", || shown(&desktop).1 == Some(150));
    desktop.quit();
    assert!(!desktop.stderr().contains("another run"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn playing_on_replaces_what_came_after_in_the_recording_and_in_the_sound() {
    let (mut desktop, program) = open("speed-2", "--record new.txt --wav live.wav --data-dir data");
    desktop.tap("p");
    desktop.wait_for_words(&["Frozen at tick"]);
    let start = shown(&desktop).0;
    desktop.tap("Right n n Right n n Right n n");
    wait_for_tick(&desktop, start + 6);
    assert_eq!(shown(&desktop).1, Some(16));
    desktop.tap("b b b b");
    wait_for_tick(&desktop, start + 2);
    desktop.tap("p");
    desktop.wait_for("play", || shown(&desktop).0 > start + 10);
    desktop.tap("p");
    desktop.wait_for_words(&["Frozen at tick"]);
    let (end, left) = shown(&desktop);
    assert_eq!(left, Some(12));
    // What is rewound and not played again is no part of the run either.
    desktop.tap("b");
    wait_for_tick(&desktop, end - 1);
    desktop.quit();

    let (sandbox, ticks) = (&desktop.sandbox, format!("--ticks {}", end - 1));
    let recording = sandbox.read("new.txt");
    assert!(recording.contains(&format!("{ticks}\n")), "{recording}");
    assert_eq!(recording.matches("hold right").count(), 1, "{recording}");
    sandbox.trace(
        &program,
        &format!("--script new.txt {ticks} --wav again.wav"),
    );
    assert!(sandbox.sound("live.wav") == sandbox.sound("again.wav"));
    let next = sandbox.trace(&program, "--data-dir data --ticks 0");
    assert_eq!(next[0]["values"]["best"], 3, "the player did reach it");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_long_seek_shows_its_progress_and_can_be_given_up() {
    let (mut desktop, _) = open("slow-5", "--script run.txt --seek 100000");
    desktop.wait_for_words(&["Replaying:", "Going to tick 100000. Esc stops here."]);
    let first = shown(&desktop).0;
    desktop.wait_for("progress", || shown(&desktop).0 > first);
    desktop.tap("Escape");
    desktop.wait_for_words(&["Frozen at tick"]);
    let reached = shown(&desktop).0;
    assert!(reached < 100_000 && !desktop.has_words("Going to"));
    desktop.tap("n");
    wait_for_tick(&desktop, reached + 1);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_clock_and_the_order_of_a_set_are_found_out_by_a_rewind() {
    for code in ["clock-5", "hash-5"] {
        let (desktop, _) = open(code, "");
        desktop.wait_for("play", || shown(&desktop).0 > 10);
        desktop.tap("b");
        desktop.wait_for_words(&["another run, from tick 5."]);
        for cause in ["a clock", "no seed", "HashMap"] {
            desktop.wait_for_print(cause);
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_without_the_strip_cannot_be_rewound() {
    let (mut desktop, _) = open("strip-0", "--trace");
    desktop.tap("b F6 Right");
    desktop.wait_for("the move after those keys", || shown(&desktop).1 > Some(10));
    desktop.quit();
    let ticks = desktop.runs().concat();
    assert!((0..).zip(ticks).all(|(tick, line)| line["tick"] == tick));
}

#[test]
fn the_smallest_game_has_a_trail_of_single_pixels() {
    let sandbox = Sandbox::default();
    let program = sandbox.path("width-64+height-64");
    symlink(env!("CARGO_BIN_EXE_tuned"), &program).unwrap();
    sandbox.write("run.txt", "hold right 1-15");
    let flags = "--script run.txt --seek 15 --hitboxes --screenshot trail.png";
    sandbox.trace(program.to_str().unwrap(), flags);
    let picture = sandbox.image("trail.png");
    let is_dot = |&x: &i32| picture.pixel(x, 40) == 0xff7dffe0;
    assert!((0..38).filter(is_dot).eq((20..38).step_by(2)));
}
