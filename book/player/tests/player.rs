//! What needs no browser: the list of chapters, frames and presses, and `build-player`'s messages.

use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

use fledgling_player::{app, project};
use platform::web::Player;
use platform::{Key, Options};

const STALE: &str = "run `cargo run -p fledgling-book -- --manifests`";

fn open(chapter: u32) -> Player {
    Player::new(app(chapter).unwrap(), Options::default()).unwrap()
}

#[test]
fn every_chapter_is_in_the_list_at_its_own_number() {
    let chapters = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../chapters");
    let folders = std::fs::read_dir(chapters).unwrap();
    let numbers: Vec<u32> = folders
        .filter_map(|folder| {
            let name = folder.unwrap().file_name();
            name.to_str()?.strip_prefix("chapter")?.parse().ok()
        })
        .collect();
    assert!(!numbers.is_empty());

    for number in numbers {
        let title = format!("Chapter {number:02}");
        let found = app(number).expect(STALE).title();
        assert!(found.starts_with(&title), "{title} is called {found:?}");
    }
}

#[test]
fn every_project_is_in_its_list() {
    let chapters = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../chapters");
    for number in 1..10 {
        assert_eq!(
            project(number).is_ok(),
            chapters.join(format!("project{number}")).is_dir(),
            "project {number}: {STALE}"
        );
    }
}

#[test]
fn a_wobbly_display_of_the_same_rate_gets_one_tick_every_frame() {
    let mut player = open(7);
    for frame in 1..=100 {
        let microseconds = if frame % 2 == 1 { 15_667 } else { 17_667 };
        player.advance(Duration::from_micros(microseconds)).unwrap();
        assert_eq!(player.session.ticks(), frame);
    }
}

#[test]
fn a_long_stall_is_not_caught_up() {
    let mut player = open(3);
    player.advance(Duration::from_secs(3600)).unwrap();
    assert_eq!(player.session.ticks(), 15);
}

#[test]
fn two_taps_between_frames_are_two_presses() {
    let mut player = open(4);
    for _ in 0..2 {
        player.session.key_down(Key::Space);
        player.session.key_up(Key::Space);
    }
    player.advance(Duration::from_millis(100)).unwrap();
    assert_eq!(player.session.report().value_of("presses"), Some(2.0));
}

#[test]
fn a_wrong_chapter_is_named() {
    for chapter in [0, 100] {
        let error = app(chapter).err().unwrap().to_string();
        assert_eq!(error, format!("there is no chapter {chapter}"));
    }
}

const TOOLCHAIN: &str = "FLEDGLING_WASM_TOOLCHAIN";

fn build_player(set_up: impl FnOnce(&mut Command) -> &mut Command) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_build-player"));
    let Output { status, stderr, .. } = set_up(command.env_remove(TOOLCHAIN)).output().unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_toolchain_that_is_not_there_is_an_error() {
    let (code, message) = build_player(|command| command.env(TOOLCHAIN, "no-such-folder"));
    assert_eq!(code, Some(1));
    assert!(message.contains("no-such-folder"), "{message}");
}

/// `echo` stands in for a rustc without the target: what it prints is no folder.
#[cfg(unix)]
#[test]
fn a_missing_target_is_advice_unless_the_toolchain_was_named() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-wasm-target");
    let rustc = folder.join("rustc");
    std::fs::create_dir_all(&folder).unwrap();
    if !rustc.exists() {
        std::os::unix::fs::symlink("/bin/echo", rustc).unwrap();
    }

    let (code, message) = build_player(|command| command.env("PATH", &folder));
    assert_eq!(code, Some(0), "{message}");
    assert!(message.contains("rustup target add wasm32-unknown-unknown"));

    let (code, message) = build_player(|command| command.env(TOOLCHAIN, &folder));
    assert_eq!(code, Some(1));
    assert!(message.contains("has no wasm32-unknown-unknown target"));
}
