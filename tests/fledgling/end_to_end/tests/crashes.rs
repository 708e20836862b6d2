//! A game that panics leaves a script that leads to the same panic, and all else that it had made.

use fledgling_end_to_end::{Finished, Sandbox, json_lines};
use platform::SAMPLES_PER_TICK;

const BRITTLE: &str = env!("CARGO_BIN_EXE_brittle");
const PANIC: Option<i32> = Some(101);
/// Two presses, and the tap that cracks the game on tick 20.
const SCRIPT: &str = "seed 7\n3, 5\npoint 10@30:40\nhold right 20\n";

fn run(sandbox: &Sandbox, place: &str, flags: &str) -> Finished {
    sandbox.write("in.txt", SCRIPT);
    let mut command = sandbox.command(BRITTLE, &format!("--headless {flags}"));
    command.env("BRITTLE", place).output().unwrap().into()
}

/// The message of the one panic in `stderr`.
fn message(stderr: &str) -> String {
    let messages = Vec::from_iter(stderr.lines().filter(|line| line.starts_with("broken: ")));
    assert_eq!(messages.len(), 1, "{stderr}");
    messages[0].to_owned()
}

/// The flags that the first line of `run.txt` gives.
fn replay_flags(sandbox: &Sandbox) -> String {
    let script = sandbox.read("run.txt");
    let first = script.lines().next().unwrap();
    let flags = first.strip_prefix("# To replay this crash: ").expect(first);
    flags.replace("FILE", "run.txt")
}

#[test]
fn a_panic_anywhere_is_replayed() {
    for (place, script, given, ticks) in [
        ("first_new", "in", "", 0),
        ("first_inspect", "in", "", 0),
        ("first_wants_restart", "in", "", 1),
        ("tick", "in", "", 20),
        ("inspect", "in", "", 20),
        ("draw", "in", "--ticks 20", 20),
        ("wants_restart", "in", "", 21),
        ("new", "in", "", 21),
        ("first_wants_restart", "live", "", 0),
        ("wants_restart", "live", "", 20),
        ("new", "live", "", 0),
        ("title", "title", "", 0),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write("live.txt", format!("live\n{SCRIPT}"));
        sandbox.write("title.txt", "title 30\ntitle point 5@1:2 hold right 20");
        let flags = format!("--script {script}.txt --record run.txt --seed 9 {given}");
        let crashed = run(&sandbox, place, &flags);
        assert_eq!(crashed.code, PANIC, "{place}");
        let replay = replay_flags(&sandbox);
        assert_eq!(
            replay,
            format!("--script run.txt --ticks {ticks}"),
            "{place}"
        );
        assert!(crashed.stderr.contains(&replay), "{}", crashed.stderr);
        let replayed = run(&sandbox, place, &replay);
        assert_eq!(replayed.code, PANIC, "{place}");
        assert_eq!(message(&replayed.stderr), message(&crashed.stderr));
        assert!(message(&replayed.stderr).contains("seed: 9"));
    }
}

#[test]
fn a_panic_leaves_the_trace_the_sound_the_picture_and_the_best_score() {
    let sandbox = Sandbox::default();
    let flags = "--script in.txt --trace --wav run.wav --screenshot end.png --data-dir data";
    let crashed = run(&sandbox, "tick", flags);
    assert_eq!(crashed.code, PANIC);
    assert_eq!(json_lines(&crashed.stdout).last().unwrap()["tick"], 19);
    let each_tick = (1..=19).flat_map(|tick| [tick; SAMPLES_PER_TICK]);
    assert!(sandbox.sound("run.wav").into_iter().eq(each_tick));
    assert_eq!(sandbox.image("end.png").pixel(0, 0), 0xff4488cc);
    let next = sandbox.trace(BRITTLE, "--data-dir data --ticks 0");
    assert_eq!(next[0]["values"]["best"], 2);
}

#[test]
fn a_panic_replaces_no_file_that_it_has_nothing_for() {
    for (place, has_sound) in [("first_new", false), ("draw", true)] {
        let sandbox = Sandbox::default();
        sandbox.write("run.wav", "old");
        sandbox.write("end.png", "old");
        let flags = "--script in.txt --ticks 30 --wav run.wav --screenshot end.png";
        let crashed = run(&sandbox, place, flags);
        assert_eq!(crashed.code, PANIC);
        message(&crashed.stderr);
        assert_eq!(sandbox.read("end.png"), "old");
        match has_sound {
            true => assert_eq!(sandbox.sound("run.wav").len(), 30 * SAMPLES_PER_TICK),
            false => assert_eq!(sandbox.read("run.wav"), "old"),
        }
        assert_eq!(sandbox.path("").read_dir().unwrap().count(), 3, "{place}");
    }
}

#[cfg(target_os = "linux")]
mod window {
    use super::*;
    use fledgling_end_to_end::Desktop;

    #[test]
    #[ignore = "needs Xvfb and xdotool"]
    fn a_panic_in_live_play_is_replayed_headless_and_in_a_window() {
        for place in ["tick", "inspect", "draw", "wants_restart", "new"] {
            let mut desktop = Desktop::start();
            desktop.variables.push(("BRITTLE", place.into()));
            desktop.open(BRITTLE, "--mute --trace --record run.txt", "@im=none");
            desktop.tap("space");
            desktop.wait_for("the press", || {
                let latest = desktop.runs().pop().and_then(|mut run| run.pop());
                latest.is_some_and(|line| line["values"]["score"] == 1)
            });
            desktop.xdotool("mousemove 30 40 key Right");
            assert_eq!(desktop.wait_for_end().code(), PANIC, "{place}");
            let crash = message(&desktop.stderr());
            assert!(place == "new" || crash.contains("pointer: Some"), "{crash}");

            let replay = replay_flags(&desktop.sandbox);
            let headless = run(&desktop.sandbox, place, &replay);
            assert_eq!(message(&headless.stderr), crash);
            // Another rate puts the ticks into other frames. The first run has left a best score.
            let flags = format!("{replay} --mute --fps 7");
            desktop.spawn(BRITTLE, &flags, "@im=none");
            assert_eq!(desktop.wait_for_end().code(), PANIC, "{place}");
            assert_eq!(message(&desktop.stderr()), crash);
        }
    }

    #[test]
    #[ignore = "needs Xvfb and xdotool"]
    fn a_panic_on_a_title_screen_is_replayed() {
        let mut desktop = Desktop::start();
        desktop.variables.push(("BRITTLE", "title".into()));
        desktop.open(BRITTLE, "--mute --record run.txt", "@im=none");
        desktop.xdotool("mousemove 30 40 key Right");
        assert_eq!(desktop.wait_for_end().code(), PANIC);
        let crash = message(&desktop.stderr());
        assert!(
            crash.contains("title_screen: true") && crash.contains("pointer: Some"),
            "{crash}"
        );
        let replay = replay_flags(&desktop.sandbox);
        assert_eq!(replay, "--script run.txt --ticks 0");
        assert_eq!(
            message(&run(&desktop.sandbox, "title", &replay).stderr),
            crash
        );
    }
}
