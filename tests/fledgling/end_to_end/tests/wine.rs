//! The Windows build under Wine, against this one. `.ci/windows` makes it, and runs these.
#![cfg(target_os = "linux")]

#[path = "window/input.rs"]
mod input;
#[path = "reload/keeper.rs"]
mod keeper;

use fledgling_end_to_end::{Desktop, Sandbox, SoundServer, nearly_same, root, ticks_with};
use keeper::{FROZEN_AT_50, wait_for_picture, wait_for_stop};
use platform::{Image, Script};
use serde_json::json;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

const WINE: &str = "/usr/bin/wine";
/// For `keeper`.
const RUNNER: Option<&str> = Some(WINE);
const CHASE: &str = env!("CARGO_BIN_EXE_chase");
/// For `input`. Under a Russian one, Wine makes up the places of the letters.
const LAYOUTS: &[&str] = &["fr"];

/// Wine serves one display at a time, so each test waits for the last one's Wine to end.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
    let waited = Command::new("wineserver").arg("--wait").status();
    assert!(waited.unwrap().success());
    turn
}

/// Puts the Windows programs in `bin`.
fn install(sandbox: &Sandbox) {
    let programs = std::env::var_os("FLEDGLING_WINDOWS_PROGRAMS").expect("run .ci/windows");
    symlink(programs, sandbox.path("bin")).unwrap();
}

/// Starts a program on a screen of 1920 x 1080, and gives it the keyboard.
fn open(name: &str, flags: &str) -> Desktop {
    let mut desktop = Desktop::with_screen(1920, 1080);
    install(&desktop.sandbox);
    desktop.open(WINE, &format!("bin/{name}.exe {flags}"), "@im=none");
    desktop.focus(true);
    desktop
}

/// For `input` and `keeper`.
fn new_desktop() -> (MutexGuard<'static, ()>, Desktop) {
    let (turn, desktop) = (take_turn(), Desktop::with_screen(800, 600));
    install(&desktop.sandbox);
    (turn, desktop)
}

/// For `input`: starts the Windows build of one of this package's programs.
fn open_game(desktop: &mut Desktop, program: &str, flags: &str) {
    let name = Path::new(program).file_name().unwrap().display();
    desktop.open(WINE, &format!("bin/{name}.exe {flags}"), "@im=none");
    desktop.focus(true);
}

/// Whether the top left of the screen is `picture`, down to this row.
fn shows(desktop: &Desktop, picture: &Image, bottom: i32) -> bool {
    let screen = desktop.screen(picture.width(), bottom);
    (0..bottom).all(|y| screen.row(y) == picture.row(y))
}

#[test]
fn every_game_has_the_trace_the_picture_and_the_sound_that_it_has_on_linux() {
    let _turn = take_turn();
    let sandbox = Sandbox::default();
    install(&sandbox);
    let flags = "--headless --trace --seed 0 --ticks 600 --press 20,67,106,143,182,224,275,314";
    let bytes = |name| fs::read(sandbox.path(name)).unwrap();
    let mut sounds = 0;
    for folder in fs::read_dir(root().join("chapters")).unwrap() {
        let name = folder.unwrap().file_name().into_string().unwrap();
        if !name.starts_with("chapter") && !name.starts_with("project") {
            continue;
        }
        let program = Path::new(CHASE).with_file_name(&name);
        let program = program.to_str().unwrap();
        let has_sound = sandbox.run(program, "--help").stdout.contains("sound off");
        let saved = |system| match has_sound {
            true => format!("{flags} --screenshot {system}.png --wav {system}.wav"),
            false => format!("{flags} --screenshot {system}.png"),
        };
        let linux = sandbox.run(program, &saved("linux"));
        assert_eq!(linux.code, Some(0), "{name}: {}", linux.stderr);
        // To a file, since Wine's services would hold a pipe open.
        let file = |name| fs::File::create(sandbox.path(name)).unwrap();
        let mut wine = sandbox.command(WINE, &format!("bin/{name}.exe {}", saved("windows")));
        let status = wine.stdout(file("stdout")).stderr(file("stderr")).status();
        assert!(status.unwrap().success(), "{}", sandbox.read("stderr"));

        let windows = sandbox.read("stdout");
        let lengths = [&windows, &linux.stdout].map(|trace| trace.lines().count());
        assert_eq!(lengths, [601; 2], "{name}");
        for (windows, linux) in windows.lines().zip(linux.stdout.lines()) {
            // A sine places chapter 09's chicks.
            let is_same = windows == linux || name == "chapter09" && nearly_same(windows, linux);
            assert!(is_same, "{name}:\n{windows}\n{linux}");
        }
        assert!(bytes("windows.png") == bytes("linux.png"), "{name}");
        if has_sound && name == "chapter24" {
            // Its music is an Ogg, whose samples may differ by 1 from one system to another.
            let [windows, linux] = ["windows.wav", "linux.wav"].map(|wav| sandbox.sound(wav));
            assert_eq!(windows.len(), linux.len(), "{name}");
            let gaps = windows.iter().zip(&linux).map(|(a, b)| a.abs_diff(*b));
            assert!(gaps.max().unwrap() <= 1, "{name}");
        } else if has_sound {
            assert!(bytes("windows.wav") == bytes("linux.wav"), "{name}");
            sounds += 1;
        }
    }
    assert!(sounds > 0);
}

#[test]
fn chapter_12_fits_the_screen_flaps_dies_restarts_and_quits() {
    let _turn = take_turn();
    let mut desktop = open("chapter12", "--trace --seed 3 --scale 2 --record run.txt");
    assert_eq!(desktop.title(), "Chapter 12: Death - seed 3");
    assert_eq!(desktop.window_size(), "360x640");
    assert!(desktop.stderr().contains("--scale 2 does not fit"));

    desktop.tap("space");
    desktop.wait_for("a death", || desktop.stderr().contains("died:ground"));
    let flags = "--seed 3 --press 1 --ticks 72 --screenshot dead.png";
    desktop.sandbox.trace("chapter12", flags);
    let dead = desktop.sandbox.image("dead.png");
    desktop.wait_for("the picture of the death", || shows(&desktop, &dead, 600));

    desktop.tap("Return");
    desktop.wait_for("a new run", || desktop.runs().len() == 2);
    desktop.xdotool("mousemove 120 200 click 1");
    desktop.wait_for("the click", || desktop.ticks() >= 10);
    desktop.quit();
    assert!(desktop.sandbox.read("run.txt").contains("\n1@120:200\n"));
    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.sandbox.trace("chapter12", &replay) == desktop.runs()[1]);
}

#[test]
fn twenty_instant_clicks_and_twenty_held_ones_count_once_each() {
    let _turn = take_turn();
    let mut desktop = open("chapter12", "--trace --record run.txt");
    desktop.xdotool("mousemove 120 200");
    desktop.xdotool(&"mousedown 1 mouseup 1 click --delay 0 3 sleep 0.03 ".repeat(20));
    desktop.xdotool("mousemove 30 40");
    desktop.xdotool(&"mousedown 1 sleep 0.05 mouseup 1 sleep 0.03 ".repeat(20));
    desktop.tap(&"space Up ".repeat(10));
    // A tick takes one press, and the rest wait.
    let later = desktop.ticks() + 120;
    desktop.wait_for("more ticks", || desktop.ticks() > later);
    desktop.quit();

    let recording = desktop.sandbox.read("run.txt");
    let presses = || recording.lines().filter(|line| !line.starts_with("point"));
    let clicks =
        ["@120:200", "@30:40"].map(|place| presses().filter(|it| it.ends_with(place)).count());
    assert_eq!(clicks, [20, 20], "{recording}");
    assert_eq!(Script::parse(recording).unwrap().ticks().count(), 60);
}

#[test]
fn held_keys_and_the_pointer_are_played_and_replay_on_linux() {
    let _turn = take_turn();
    let mut desktop = open("chase", "--trace --record run.txt --data-dir data");
    let latest = || desktop.runs().pop().and_then(|mut run| run.pop()).unwrap();
    let square = |axis: usize| latest()["shapes"][0]["rect"][axis].as_i64().unwrap();
    desktop.xdotool("keydown Right keydown s");
    desktop.wait_for("a long move", || square(0) > 60 && square(1) > 60);
    // The window is twice the size of the world.
    desktop.xdotool("keyup Right keyup s mousemove 320 360");
    desktop.wait_for("the pointer", || latest()["values"]["pointer_x"] == 160);
    desktop.tap("space");
    desktop.wait_for("a jump", || {
        !ticks_with(&desktop.runs()[0], "jumped").is_empty()
    });
    desktop.quit();

    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace(CHASE, &replay)]);
    let saved = desktop.sandbox.trace(CHASE, "--data-dir data --ticks 0");
    assert_eq!(saved[0]["values"]["best"], 1, "quitting saves the score");
}

#[test]
fn a_resized_window_finds_a_click() {
    let _turn = take_turn();
    let mut desktop = open("chapter12", "--trace --record run.txt");
    desktop.resize(1000, 640);
    desktop.wait_for("a centred picture", || {
        let screen = desktop.screen(1000, 640);
        let bar = screen.pixel(10, 10);
        screen.pixel(990, 10) == bar && screen.pixel(670, 10) != bar
    });
    desktop.xdotool("mousemove 440 200 click 1"); // Between bars of 320.
    desktop.wait_for("the click", || desktop.ticks() > 0);
    desktop.quit();
    assert!(desktop.sandbox.read("run.txt").contains("\n1@120:200\n"));
}

#[test]
fn a_key_let_go_in_another_window_does_not_stick() {
    let _turn = take_turn();
    let mut desktop = open("chase", "--trace --data-dir data");
    desktop.xdotool("keydown Right");
    desktop.wait_for("a start", || desktop.ticks() > 5);
    desktop.focus(false);
    desktop.xdotool("keyup Right");
    let mut x = 0;
    desktop.wait_for("the square to stop", || {
        let run = desktop.runs().remove(0);
        let at = |back: usize| run[run.len() - back]["shapes"][0]["rect"][0].as_i64();
        x = at(1).unwrap();
        at(1) == at(5)
    });
    assert!(x < 624, "only the wall stopped it");
    desktop.focus(true);
    desktop.xdotool("click 1"); // With no window manager, only this wakes Wine's window.
    desktop.quit();
}

/// The hum is one level, a quarter of full scale, which a press turns over.
fn has_level(server: &SoundServer, level: i16) -> bool {
    let is_level = |piece: &[i16]| piece.iter().all(|it| it.abs_diff(level) < 100);
    server.since(0).chunks_exact(200).any(is_level)
}

#[test]
fn a_game_is_heard_before_and_after_a_press() {
    let _turn = take_turn();
    let mut desktop = Desktop::start();
    let server = SoundServer::start(&desktop);
    install(&desktop.sandbox);
    desktop.open(WINE, "bin/hum.exe", "@im=none");
    desktop.focus(true);
    let is_heard = |level| has_level(&server, level);
    desktop.wait_for("the hum", || is_heard(8192));
    assert!(!is_heard(-8192));
    desktop.tap("space");
    desktop.wait_for("the hum to turn over", || is_heard(-8192));
    desktop.quit();
    assert!(!desktop.stderr().contains("warning"));
}

#[test]
fn with_no_device_a_game_warns_and_plays_on() {
    let _turn = take_turn();
    let mut desktop = open("chapter18", "--trace");
    desktop.wait_for("a warning", || desktop.stderr().contains("no device"));
    desktop.tap("space");
    desktop.wait_for("a flight", || desktop.ticks() >= 10);
    desktop.quit();
}

#[test]
fn alt_f4_closes_the_window_and_saves_the_run() {
    let _turn = take_turn();
    let mut desktop = open("chase", "--trace --record run.txt --data-dir data");
    desktop.tap("F4 space");
    desktop.wait_for("a new run after F4 alone", || {
        desktop.runs().len() == 2 && desktop.ticks() > 30
    });
    desktop.xdotool("keydown alt key F4 keyup alt");
    desktop.wait_for_exit();
    assert!(desktop.sandbox.read("run.txt").contains("hold space 1"));
}

#[test]
fn sound_comes_back_after_its_device_has_gone() {
    let _turn = take_turn();
    let mut desktop = Desktop::start();
    let mut server = SoundServer::start(&desktop);
    install(&desktop.sandbox);
    desktop.open(WINE, "bin/hum.exe", "@im=none");
    desktop.focus(true);
    desktop.wait_for("the hum", || has_level(&server, 8192));
    drop(server);
    desktop.wait_for("a warning", || desktop.stderr().contains("without sound"));
    server = SoundServer::start(&desktop);
    desktop.wait_for("the hum again", || has_level(&server, 8192));
    desktop.quit();
}

#[test]
fn a_terminal_of_the_games_own_stays_open_after_a_crash_and_only_then() {
    let _turn = take_turn();
    let mut desktop = Desktop::start();
    install(&desktop.sandbox);
    // `start` gives it a new terminal, as a double click does.
    let flags = "start /wait bin\\brittle.exe --headless --record run.txt";
    desktop.spawn(WINE, flags, "@im=none");
    desktop.wait_for_exit();

    desktop.variables.push(("BRITTLE", "first_new".into()));
    desktop.spawn(WINE, flags, "@im=none");
    desktop.wait_for("the crash", || {
        desktop.sandbox.read("run.txt").contains("crash")
    });
    std::thread::sleep(std::time::Duration::from_secs(2)); // Time to close, if it is going to.
    let terminal = desktop.xdotool("search --onlyvisible --name brittle");
    desktop.xdotool(&format!("windowfocus --sync {terminal}"));
    // With no window manager, Wine may give the terminal no keys until it is clicked.
    desktop.xdotool("mousemove 300 200 click 1");
    assert_eq!(desktop.tap_until_end("Return").code(), Some(101));
}

/// Wine has no cargo. In its place is a batch file, which names a program that is built already.
#[test]
fn cargo_learn_reloads_a_game_on_a_save_and_leaves_no_process() {
    let (_turn, mut desktop) = new_desktop();
    let sandbox = &desktop.sandbox;
    let for_wine = |path: &Path| format!("Z:{}", path.display()).replace('/', "\\");
    let (cargo, checkout) = (for_wine(&sandbox.path("cargo.bat")), for_wine(root()));
    sandbox.write("cargo.bat", "@type ..\\built.json\r\n");
    sandbox.write("run.txt", "live\nhold right 11-80");
    desktop.variables = vec![("CARGO", cargo), ("CARGO_MANIFEST_DIR", checkout)];
    desktop.has_input = true;
    let learn = "bin/fledgling-learn.exe --workshop shop";
    desktop.spawn(WINE, &format!("{learn} new hop"), "@im=none");
    desktop.wait_for_exit();

    let save = |desktop: &Desktop, code: &str| {
        let sandbox = &desktop.sandbox;
        let program = sandbox.path(&format!("{code}.exe"));
        symlink("bin/tuned.exe", &program).unwrap();
        let built = json!({"target": {"name": "hop"}, "executable": for_wine(&program)});
        sandbox.write("built.json", format!("{built}\n"));
        sandbox.write("shop/hop/level.txt", code);
    };
    save(&desktop, "speed-2");
    let flags = format!("{learn} watch hop -- --mute {FROZEN_AT_50}");
    desktop.open(WINE, &flags, "@im=none");
    wait_for_picture(&desktop, "speed-2", FROZEN_AT_50);
    save(&desktop, "panic-31");
    wait_for_stop(&desktop, 31, "a bad tick");
    save(&desktop, "speed-3");
    wait_for_picture(&desktop, "speed-3", FROZEN_AT_50);

    save(&desktop, "loop-32");
    desktop.wait_for_print("looping");
    assert!(desktop.watched_processes() >= 2);
    desktop.write("q\n");
    desktop.wait_for_exit();
    desktop.wait_for_no_process();
}
