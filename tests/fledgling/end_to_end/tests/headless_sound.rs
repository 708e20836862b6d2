//! What needs no device: `--wav`, the help, and who builds the sound libraries.

use fledgling_end_to_end::{Finished, Sandbox, root};
use platform::{Options, SAMPLES_PER_TICK, Script, Session};
use std::ops::RangeInclusive;

#[cfg(unix)]
const HUM: &str = env!("CARGO_BIN_EXE_hum");

#[test]
fn the_file_holds_every_sample_of_the_run() {
    let sandbox = Sandbox::default();
    sandbox.trace("chapter18", "--press 30 --ticks 120 --mute --wav run.wav");
    let saved = sandbox.sound("run.wav");

    let options = Options::scripted(0, Script::pressing([30]));
    let mut session = Session::new(chapter18::app(), options).unwrap();
    session.keep_sound();
    session.run_to(120).unwrap();
    assert!(saved == session.sound());
    assert_eq!(saved.len(), 2 * 48_000);
    let first_heard = saved.iter().position(|&sample| sample != 0);
    assert_eq!(first_heard.unwrap() / SAMPLES_PER_TICK + 1, 30);
}

#[test]
fn a_run_of_no_ticks_is_an_empty_sound() {
    let sandbox = Sandbox::default();
    sandbox.trace("chapter18", "--ticks 0 --wav run.wav");
    assert!(sandbox.sound("run.wav").is_empty());
}

#[test]
fn a_wrong_call_says_why_and_changes_no_file() {
    let sandbox = Sandbox::default();
    sandbox.write("mine", "30\n");
    for (name, flags, code, cause) in [
        ("chapter12", "--wav mine", 2, ".sound()"),
        ("chapter18", "--wav --trace", 2, "takes a path"),
        ("chapter18", "--wav mine --ticks 216001", 2, "an hour"),
        ("chapter18", "--wav mine --script ./mine", 2, "same file"),
        ("chapter18", "--wav mine --record mine", 2, "same file"),
        ("chapter18", "--wav mine --screenshot mine", 2, "same file"),
        ("chapter18", "--wav no/run.wav", 1, "cannot write no"),
    ] {
        let finished = sandbox.run(name, &format!("--headless {flags}"));
        assert_eq!(finished.code, Some(code), "{flags}");
        assert!(finished.stderr.contains(cause), "{finished:?}");
        assert_eq!(sandbox.read("mine"), "30\n");
    }
}

#[test]
fn a_sound_named_as_another_format_gets_a_warning() {
    let sandbox = Sandbox::default();
    for (name, warns) in [("run.mp3", true), ("RUN.WAV", false)] {
        let finished = sandbox.run("chapter18", &format!("--headless --ticks 1 --wav {name}"));
        assert_eq!(finished.stderr.contains("always a WAV"), warns, "{name}");
        assert_eq!(sandbox.sound(name).len(), SAMPLES_PER_TICK);
    }
}

#[test]
fn only_a_game_with_sound_speaks_of_it_in_its_help() {
    let sandbox = Sandbox::default();
    for (name, has_sound) in [("chapter17", false), ("chapter18", true)] {
        let help = sandbox.run(name, "--help").stdout;
        for words in ["--wav FILE", "--mute", "M or F3"] {
            assert_eq!(help.contains(words), has_sound, "{words} in {help}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let sandbox = Sandbox::default();
    sandbox.write("run.wav", "old");
    // The limit on a file's size stops the write part of the way through.
    let shell = r#"trap "" XFSZ; ulimit -f 8; "$0" --headless --wav run.wav"#;
    let mut command = sandbox.command("/bin/sh", "-c");
    let game = fledgling_end_to_end::program("chapter18");
    let output = command.arg(shell).arg(game).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write run.wav"));
    assert_eq!(sandbox.read("run.wav"), "old");
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_run() {
    let sandbox = Sandbox::default();
    // This much sound is 48 MB, and the program may have 8.
    let shell =
        r#"ulimit -d 8192; "$0" --headless --ticks 30000 --trace --record run.txt --wav run.wav"#;
    let mut command = sandbox.command("/bin/sh", "-c");
    let finished = Finished::from(command.args([shell, HUM]).output().unwrap());
    assert_eq!(finished.code, Some(0), "{}", finished.stderr);
    let file = hound::WavReader::open(sandbox.path("run.wav")).unwrap();
    assert_eq!(file.len(), 30_000 * 800);
    assert_eq!(
        sandbox.path("run.wav").metadata().unwrap().len(),
        48_000_044
    );
}

#[cfg(unix)]
#[test]
fn a_run_that_is_killed_leaves_the_old_file_and_nothing_else() {
    use std::io::{BufRead, BufReader};
    let sandbox = Sandbox::default();
    sandbox.write("run.wav", "old");
    let mut command = sandbox.command(HUM, "--headless --ticks 216000 --trace --wav run.wav");
    let mut game = command
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    // The game waits for this reader, so it is part of the way through.
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
    lines.nth(100).unwrap().unwrap();
    game.kill().unwrap();
    game.wait().unwrap();
    assert_eq!(sandbox.read("run.wav"), "old");
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_sound_can_go_down_a_pipe() {
    let sandbox = Sandbox::default();
    let mut command = sandbox.command(HUM, "--headless --ticks 3 --wav /dev/stdout");
    let piped = command.output().unwrap().stdout;
    sandbox.write("run.wav", piped);
    assert!(sandbox.sound("run.wav") == [i16::MAX; 3 * SAMPLES_PER_TICK]);
}

/// Which of the sound libraries these chapters build for `target`.
fn sound_libraries(chapters: RangeInclusive<u32>, target: &str) -> Vec<&'static str> {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["tree", "--prefix=none", "--target", target]);
    cargo.args(chapters.map(|number| format!("--package=chapter{number:02}")));
    let tree = Finished::from(cargo.current_dir(root()).output().unwrap());
    assert_eq!(tree.code, Some(0), "{}", tree.stderr);
    let is_built = |name: &&str| tree.stdout.contains(&format!("\n{name} v"));
    let libraries = ["coreaudio-rs", "cpal", "pulseaudio"];
    libraries.into_iter().filter(is_built).collect()
}

#[test]
fn only_a_game_with_sound_builds_the_sound_libraries_and_never_for_a_page() {
    assert!(sound_libraries(1..=17, "host-tuple").is_empty());
    assert_eq!(sound_libraries(18..=18, "host-tuple").len(), 1);
    assert!(sound_libraries(18..=18, "wasm32-unknown-unknown").is_empty());
}

/// cpal names functions that came with macOS 14.2, so it does not link on 12 or 13.
#[test]
#[ignore = "downloads the Mac's libraries"]
fn a_mac_builds_no_cpal() {
    for target in ["aarch64-apple-darwin", "x86_64-apple-darwin"] {
        assert_eq!(sound_libraries(1..=21, target), ["coreaudio-rs"]);
    }
}
