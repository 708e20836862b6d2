//! The chapters' real programs, run with no display.

use fledgling_end_to_end::{Finished, Id, Sandbox, app, bird, games, ticks_with};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const CHASE: &str = env!("CARGO_BIN_EXE_chase");

#[track_caller]
fn assert_refused(finished: &Finished, code: i32, naming: &str) {
    assert_eq!(
        (finished.code, finished.stdout.as_str()),
        (Some(code), ""),
        "{finished:?}"
    );
    assert!(
        finished.stderr.contains(naming),
        "should name {naming}: {finished:?}"
    );
}

#[test]
fn every_game_traces_and_saves_a_picture() {
    let sandbox = Sandbox::default();
    let examples = ["death_line", "box_collision"].map(|name| (name.into(), Id::Chapter(12)));
    let games = games().into_iter().map(|id| (id.name(), id));
    for (name, id) in games.chain(examples) {
        let trace = sandbox.trace(&name, &format!("--screenshot {name}.png"));
        let ticks = trace.iter().map(|line| line["tick"].as_u64());
        assert!(ticks.eq((0..=600).map(Some)), "{name}");
        let picture = sandbox.image(&format!("{name}.png"));
        let size = (app(id).width(), app(id).height());
        assert_eq!((picture.width(), picture.height()), size, "{name}");
    }
    assert!(
        !sandbox.path("home").exists(),
        "a headless run touched saved data"
    );
}

#[test]
fn the_worked_flights_come_out() {
    let sandbox = Sandbox::default();
    let fall = sandbox.run("chapter12", "--headless --trace --ticks 100");
    let line = r#"{"tick":49,"shapes":[{"label":"bird","rect":[80,504,32,24]}],"events":["died:ground"],"values":{"pipes_created":0}}"#;
    assert_eq!(
        (fall.code, fall.stdout.lines().nth(49)),
        (Some(0), Some(line))
    );
    assert_eq!(fall.stderr, "died:ground on tick 49\n");

    let flap = sandbox.trace("chapter12", "--press 30");
    assert_eq!(
        [1, 10, 30, 48, 49].map(|tick| bird(&flap[tick]).1),
        [208.25, 221.75, 312.0, 269.25, 269.25]
    );
    assert_eq!(ticks_with(&flap, "died:ground"), [92]);
}

#[test]
fn standard_output_is_empty_without_a_trace() {
    let finished = Sandbox::default().run("chapter12", "--headless");
    assert_eq!((finished.code, finished.stdout.as_str()), (Some(0), ""));
}

#[test]
fn no_ticks_is_tick_zero_alone() {
    assert_eq!(Sandbox::default().trace("chapter12", "--ticks=0").len(), 1);
}

#[test]
fn the_seed_comes_from_the_flag_then_the_script_then_zero() {
    let sandbox = Sandbox::default();
    sandbox.write("seven.txt", "seed 7");
    let course = |flags: &str| sandbox.trace("chapter11", &format!("--ticks 200 {flags}"));
    assert!(course("--seed 7") != course("--seed 0"));
    assert!(course("") == course("--seed 0"));
    assert!(course("--script seven.txt") == course("--seed 7"));
    assert!(course("--script seven.txt --seed 8") == course("--seed 8"));
}

#[test]
fn a_recording_replays_to_the_same_trace_and_picture() {
    let sandbox = Sandbox::default();
    for name in ["chapter03", "chapter12", "chapter17"] {
        let flags = "--seed 9 --press 20,67@120.5:200 --press 106,400,420 --record run.txt --screenshot a.png";
        let played = sandbox.trace(name, flags);
        assert!(
            sandbox
                .read("run.txt")
                .replace("best 0\n", "")
                .ends_with("--ticks 600\nseed 9\n20\n67@120.5:200\n106\n400\n420\n")
        );
        assert!(
            played == sandbox.trace(name, "--script run.txt --screenshot b.png"),
            "{name}"
        );
        assert!(sandbox.image("a.png") == sandbox.image("b.png"), "{name}");
    }
}

#[test]
fn hitboxes_change_the_picture_and_not_the_game() {
    let sandbox = Sandbox::default();
    let plain = sandbox.trace("chapter12", "--ticks 1 --screenshot plain.png");
    let boxed = sandbox.trace("chapter12", "--ticks 1 --screenshot boxed.png --hitboxes");
    assert_eq!(plain, boxed);
    let (plain, boxed) = (sandbox.image("plain.png"), sandbox.image("boxed.png"));
    for (what, x, y) in [("the bird's box", 80, 208), ("the death line", 5, 528)] {
        assert_ne!(plain.pixel(x, y), boxed.pixel(x, y), "{what}");
    }
}

#[test]
fn help_names_every_flag_and_key() {
    let sandbox = Sandbox::default();
    let help = sandbox.run("chapter12", "--help");
    assert_eq!(help.code, Some(0));
    let words = "--seed --headless --ticks --press --script --record --trace --screenshot --hitboxes \
                 --scale --fps Space Up click Enter Down Right Tab Esc";
    for word in words.split(' ') {
        assert!(help.stdout.contains(word), "{word}");
    }
    assert!(!help.stdout.contains("--data-dir"));
    assert!(sandbox.run("chapter17", "-h").stdout.contains("--data-dir"));
}

#[test]
fn a_wrong_call_is_named_and_exits_2() {
    let sandbox = Sandbox::default();
    sandbox.write("wrong.txt", "seed 1\r\n30\r\nflap\r\n");
    sandbox.write("huge.txt", vec![b'\n'; (16 << 20) + 1]);
    for (flags, naming) in [
        ("--sede 1", "--sede"),
        ("stray", "stray"),
        ("--seed", "--seed"),
        ("--seed -1", "-1"),
        ("--seed 18446744073709551616", "--seed"),
        ("--ticks 100000001", "--ticks"),
        ("--ticks ten", "ten"),
        ("--scale 0", "--scale"),
        ("--fps 0", "--fps"),
        ("--trace=yes", "--trace"),
        ("--press 30,x", "--press: `x`"),
        ("--press 0", "--press: `0`"),
        ("--record --trace", "--record"),
        ("--data-dir here", "--data-dir"),
        ("--script wrong.txt", "wrong.txt: line 3: `flap`"),
        ("--script huge.txt", "16 MiB"),
        (
            "--script wrong.txt --screenshot ./wrong.txt",
            "the same file",
        ),
    ] {
        assert_refused(
            &sandbox.run("chapter12", &format!("--headless {flags}")),
            2,
            naming,
        );
    }
}

#[test]
fn presses_past_the_default_length_get_a_warning() {
    let warns = |flags| {
        Sandbox::default()
            .run("chapter08", flags)
            .stderr
            .contains("--ticks")
    };
    assert!(warns("--headless --press 601"));
    assert!(!warns("--headless --press 600"));
    assert!(!warns("--headless --press 601 --ticks 5"));
}

#[test]
fn a_file_that_cannot_be_used_stops_the_run_before_it_starts() {
    let sandbox = Sandbox::default();
    sandbox.write("folder/kept.txt", "30");
    for (flags, naming) in [
        ("--script missing.txt", "missing.txt"),
        ("--script folder", "folder"),
        ("--record nowhere/run.txt", "run.txt"),
        ("--record folder/kept.txt --screenshot folder", "folder"),
        (
            "--record new.txt --screenshot nowhere/frame.png",
            "frame.png",
        ),
    ] {
        assert_refused(
            &sandbox.run("chapter12", &format!("--headless --trace {flags}")),
            1,
            naming,
        );
    }
    assert_eq!(sandbox.read("folder/kept.txt"), "30");
    assert!(!sandbox.path("new.txt").exists());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::default();
    let mut command = sandbox.command(
        "chapter08",
        "--headless --trace --ticks 100000000 --record run.txt",
    );
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with(r#"{"tick":0,"#));
    let finished = Finished::from(child.wait_with_output().unwrap());
    assert_eq!((finished.code, finished.stderr.as_str()), (Some(0), ""));
    assert!(
        !sandbox.read("run.txt").contains("100000000"),
        "it ran on to the end"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_the_other_file_is_still_saved() {
    let sandbox = Sandbox::default();
    let finished = sandbox.run(
        "chapter12",
        "--headless --record /dev/full --screenshot frame.png",
    );
    assert_refused(&finished, 1, "cannot write /dev/full");
    assert_eq!(sandbox.image("frame.png").width(), 360);

    let full = std::fs::File::create("/dev/full").unwrap();
    let mut command = sandbox.command("chapter12", "--headless --trace --ticks 1");
    assert_refused(
        &command.stdout(full).output().unwrap().into(),
        1,
        "cannot write the trace",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_exits_1_with_a_command_that_works() {
    let sandbox = Sandbox::default();
    sandbox.write("run.txt", "30");
    let finished = sandbox.run("chapter12", "--record run.txt");
    assert_refused(&finished, 1, "cannot open a window");
    assert_eq!(sandbox.read("run.txt"), "30");

    let (_, flags) = finished.stderr.rsplit_once("chapter12 ").unwrap();
    assert_eq!(sandbox.run("chapter12", flags).code, Some(0));
    assert!(sandbox.path("frame.png").exists());

    let mut by_cargo = sandbox.command("death_line", "");
    let finished = by_cargo
        .env("CARGO_PKG_NAME", "chapter12")
        .output()
        .unwrap()
        .into();
    assert_refused(
        &finished,
        1,
        "cargo run -p chapter12 --example death_line -- --headless",
    );
    assert_refused(&sandbox.run("bare_window", ""), 1, "--headless");
}

#[cfg(target_os = "linux")]
#[test]
fn a_broken_x_library_exits_1_and_names_the_packages() {
    let sandbox = Sandbox::default();
    sandbox.write("lib/libXcursor.so.1", "");
    sandbox.write("lib/libXcursor.so", "");
    let mut command = sandbox.command("chapter12", "");
    let finished = command
        .env("LD_LIBRARY_PATH", sandbox.path("lib"))
        .output()
        .unwrap()
        .into();
    assert_refused(&finished, 1, "libxcursor1");
    assert_refused(&finished, 1, "--headless");
}

#[cfg(target_os = "linux")]
#[test]
fn wayland_without_x_names_xwayland() {
    let sandbox = Sandbox::default();
    let mut command = sandbox.command("chapter12", "");
    let finished = command.env("WAYLAND_DISPLAY", "wayland-0").output();
    assert_refused(&finished.unwrap().into(), 1, "XWayland");
}

#[test]
fn a_landscape_game_follows_holds_and_points() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "run.txt",
        "hold right 1-10\nhold down 6-20\npoint 25@600:300\n30\n",
    );
    let trace = sandbox.trace(CHASE, "--script run.txt --ticks 30 --screenshot end.png");
    let corner =
        |tick: usize| [0, 1].map(|n| trace[tick]["shapes"][0]["rect"][n].as_i64().unwrap());
    // From (16, 16), at 2 pixels a tick. The press on tick 30 is Space, which jumps to the pointer.
    assert_eq!([10, 29, 30].map(corner), [[36, 26], [36, 46], [600, 300]]);
    let picture = sandbox.image("end.png");
    assert_eq!((picture.width(), picture.height()), (640, 360));
}

#[test]
fn a_size_out_of_range_cannot_run() {
    let sandbox = Sandbox::default();
    for flags in ["", "--headless"] {
        let finished = sandbox
            .command(CHASE, flags)
            .env("CHASE_SIZE", "99999x99999")
            .output();
        assert_refused(&finished.unwrap().into(), 1, "64 to 2048");
    }
}

#[test]
fn help_lists_the_keys_of_this_game() {
    let sandbox = Sandbox::default();
    let help = sandbox.run(CHASE, "--help").stdout;
    for words in ["Left or A", "Space or a click", "P or F1", "N or F2", "Tab"] {
        assert!(help.contains(words), "{words}");
    }
    let plain = sandbox
        .command(CHASE, "--help")
        .env("CHASE_PLAIN", "1")
        .output();
    let help = Finished::from(plain.unwrap()).stdout;
    assert!(help.contains("Left or A") && !help.contains("Freeze") && !help.contains("Tab"));

    let help = sandbox.run("chapter19", "--help").stdout;
    for (keys, action) in [("Down or S", ": pause"), ("Space", ": flap")] {
        let is_row = |line: &str| line.trim().starts_with(keys) && line.ends_with(action);
        assert!(help.lines().any(is_row), "{help}");
    }
}

#[test]
fn a_script_that_cannot_all_be_played_gets_a_warning() {
    let sandbox = Sandbox::default();
    for (name, script, warning) in [
        ("chapter08", "hold left 5", "Key::Left"),
        (CHASE, "hold left 601-700", "--ticks"),
        (CHASE, "point 601@1:1", "--ticks"),
    ] {
        sandbox.write("run.txt", script);
        let finished = sandbox.run(name, "--headless --script run.txt");
        assert!(finished.stderr.contains(warning), "{finished:?}");
    }
    sandbox.write("run.txt", "hold up 5-9999");
    assert_eq!(
        sandbox
            .run("chapter08", "--headless --script run.txt")
            .stderr,
        ""
    );
}

#[test]
fn a_game_that_asks_for_input_that_it_has_not_listed_is_told_once() {
    let sandbox = Sandbox::default();
    let mut chase = sandbox.command(env!("CARGO_BIN_EXE_chase"), "--headless --press 5");
    let warnings =
        |chase: &mut std::process::Command| Finished::from(chase.output().unwrap()).stderr;
    assert_eq!(warnings(&mut chase), "");
    let warnings = warnings(chase.env("CHASE_CURIOUS", "1"));
    assert_eq!(warnings.lines().count(), 2, "{warnings}");
    assert!(warnings.contains("Key::L,") && warnings.contains(".typing()"));
}
