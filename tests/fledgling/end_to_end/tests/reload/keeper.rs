//! The window of a watch, given its orders as `cargo learn` gives them. These run under Wine too.

use crate::{RUNNER, new_desktop};
use fledgling_end_to_end::Desktop;
use std::os::unix::fs::symlink;

/// With `speed-2`, the square is at 10 + 2 * 40 on tick 50.
pub const FROZEN_AT_50: &str = "--script run.txt --seek 50 --hitboxes";

/// The path of `tuned` for this system, under the name that has it behave as `code`.
pub fn built(desktop: &Desktop, code: &str) -> String {
    let path = desktop.sandbox.path(code);
    _ = symlink(env!("CARGO_BIN_EXE_tuned"), &path);
    path.to_str().unwrap().to_owned()
}

fn program(desktop: &Desktop, code: &str) -> String {
    if RUNNER.is_none() {
        return built(desktop, code);
    }
    let name = format!("./{code}.exe");
    _ = symlink("bin/tuned.exe", desktop.sandbox.path(&name));
    name
}

pub fn watch(desktop: &mut Desktop, code: &str, flags: &str) {
    let script = "live\nseed 7\nhold right 11-80";
    desktop.sandbox.write("run.txt", script);
    desktop.has_input = true;
    desktop.variables = vec![
        ("FLEDGLING_WATCH", "keeper".into()),
        ("FLEDGLING_LAST_RUN", "last.txt".into()),
        ("RUST_BACKTRACE", "0".into()),
    ];
    let keeper = program(desktop, code);
    let start = |desktop: &mut Desktop| {
        match RUNNER {
            Some(runner) => desktop.spawn(runner, &format!("{keeper} --mute {flags}"), "@im=none"),
            None => desktop.spawn(&keeper, &format!("--mute {flags}"), "@im=none"),
        }
        save(desktop, code);
    };
    desktop.open_by(code, start);
    desktop.focus(true);
}

pub fn save(desktop: &mut Desktop, code: &str) {
    desktop.write(&format!("play {}\n", program(desktop, code)));
}

/// The tick that is on the screen, and the left of the square, if no hitbox covers it.
pub fn shown(desktop: &Desktop) -> (u32, Option<usize>) {
    let screen = desktop.screen(640, 190);
    let left = screen.row(185).iter().position(|&it| it == 0xffe04040);
    (screen.pixel(0, 180) & 0xffffff, left)
}

/// Waits for the picture that `code` gives with no window, which has no note on it.
#[track_caller]
pub fn wait_for_picture(desktop: &Desktop, code: &str, flags: &str) {
    let flags = format!("{flags} --screenshot expected.png");
    desktop.sandbox.trace(&built(desktop, code), &flags);
    let expected = desktop.sandbox.image("expected.png");
    desktop.wait_for(&format!("the picture of {code}"), || {
        desktop.screen(640, 360) == expected
    });
}

/// Waits until both the window and the terminal tell of a failure.
#[track_caller]
pub fn wait_for_stop(desktop: &Desktop, tick: u64, cause: &str) {
    desktop.wait_for_words(&[&format!("Stopped on tick {tick}"), cause]);
    desktop.wait_for_print(cause);
    desktop.wait_for_print(&format!("The game stopped on tick {tick}."));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_run_that_was_played_goes_on_from_the_same_tick_under_new_code() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "speed-2", "");
    desktop.xdotool("keydown Right");
    desktop.wait_for("a move", || shown(&desktop).1 > Some(30));
    desktop.xdotool("key p keyup Right");
    desktop.wait_for_words(&["Frozen at tick"]);
    let (tick, left) = shown(&desktop);
    let moves = (left.unwrap() - 10) / 2;

    let (editor, layout) = (desktop.open_editor(), desktop.layout());
    save(&mut desktop, &format!("speed-1+print-{tick}"));
    desktop.wait_for("the new code", || {
        shown(&desktop) == (tick, Some(10 + moves))
    });
    desktop.wait_for_words(&[&format!("Frozen at tick {tick}")]);
    desktop.wait_for_print(&format!("x is {}", 10 + moves));
    assert_eq!(desktop.layout(), layout);
    drop(editor);

    desktop.focus(true);
    desktop.xdotool("click 3 key p"); // With no window manager, only a click wakes Wine's window.
    desktop.wait_for("play", || shown(&desktop).0 > tick + 5);
    let left = shown(&desktop).1.unwrap();
    save(&mut desktop, "speed-0");
    desktop.wait_for("the newer code", || shown(&desktop).1 == Some(10));
    let later = shown(&desktop).0 + 5;
    assert!(left > 10 && later > tick + 10);
    desktop.wait_for("play that has not been frozen", || {
        shown(&desktop).0 > later
    });

    assert!(desktop.watched_processes() >= 2);
    desktop.quit();
    desktop.wait_for_no_process();
    let last_run = desktop.sandbox.read("last.txt");
    assert_eq!(last_run.matches("hold right").count(), 1, "{last_run}");
    assert!(!desktop.printed().contains("another run"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_panic_and_an_endless_loop_each_name_their_tick_and_lose_nothing() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "speed-2", FROZEN_AT_50);
    desktop.wait_for("the script's run, ready to keep", || {
        let run = std::fs::read_to_string(desktop.sandbox.path("last.txt"));
        run.is_ok_and(|run| run.starts_with("50\n") && run.contains("hold right 11-80"))
    });
    for (code, tick, cause, mended) in [
        ("panic-31", 31, "a bad tick", "speed-3"),
        ("loop-33", 33, "Is there an endless loop?", "speed-5"),
    ] {
        save(&mut desktop, code);
        wait_for_stop(&desktop, tick, cause);
        save(&mut desktop, mended);
        wait_for_picture(&desktop, mended, FROZEN_AT_50);
    }

    save(&mut desktop, "loop-34");
    let loops = |desktop: &Desktop| desktop.stderr().matches("looping").count();
    desktop.wait_for("another loop", || loops(&desktop) == 2);
    desktop.close_input();
    desktop.wait_for_exit();
    desktop.wait_for_no_process();
}
