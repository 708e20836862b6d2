//! Every key, the mouse, typing and a save. `window.rs` plays these on X11, and `wine.rs` under Wine.
//!
//! Given a number, xdotool presses the key in that place, whatever the layout.

use crate::{LAYOUTS, new_desktop, open_game};
use fledgling_end_to_end::{Desktop, ticks_with};
use serde_json::{Value, json};

const PONG: &str = env!("CARGO_BIN_EXE_pong");
pub const PUZZLE: &str = env!("CARGO_BIN_EXE_puzzle");
const COUNTER: &str = env!("CARGO_BIN_EXE_counter");
const KEYBOARD: &str = env!("CARGO_BIN_EXE_keyboard");

const FLAGS: &str = "--trace --record run.txt --scale 1";

/// The first keycode of each row of a keyboard, and what an English one has there.
const ROWS: [(u32, &str); 4] = [
    (10, "1234567890"),
    (24, "qwertyuiop"),
    (38, "asdfghjkl"),
    (52, "zxcvbnm"),
];
const LEFT_SHIFT: u32 = 50;
const RIGHT_SHIFT: u32 = 62;
const CTRL: u32 = 37;
const ALT: u32 = 64;
const ALT_GR: u32 = 108;
const CAPS_LOCK: u32 = 66;
/// To the right of P. A French keyboard has ^ there, and ¨ with Shift.
const DEAD_KEY: u32 = 34;

fn place(sign: char) -> u32 {
    let in_row = |(first, row): (u32, &str)| Some(first + row.find(sign)? as u32);
    ROWS.into_iter().find_map(in_row).unwrap()
}

fn tap_with(desktop: &Desktop, held: u32, key: u32) {
    desktop.xdotool(&format!("keydown {held} key {key} keyup {held}"));
}

fn run(desktop: &Desktop) -> Vec<Value> {
    desktop.runs().pop().unwrap()
}

fn latest(desktop: &Desktop) -> Value {
    run(desktop).pop().unwrap()
}

/// The top left corner of the first or the second shape.
fn corner(desktop: &Desktop, shape: usize) -> [i64; 2] {
    let line = latest(desktop);
    [0, 1].map(|axis| line["shapes"][shape]["rect"][axis].as_i64().unwrap())
}

fn events(desktop: &Desktop) -> Vec<String> {
    let run = run(desktop);
    let events = run.iter().flat_map(|it| it["events"].as_array().unwrap());
    events.map(|it| it.as_str().unwrap().to_owned()).collect()
}

fn count(desktop: &Desktop, event: &str) -> usize {
    ticks_with(&run(desktop), event).len()
}

#[track_caller]
fn wait_for_event(desktop: &Desktop, event: &str, times: usize) {
    desktop.wait_for(event, || count(desktop, event) >= times);
}

/// How often the keyboard game has seen this key go down, and go up.
fn downs_and_ups(desktop: &Desktop, key: &str) -> (usize, usize) {
    let run = run(desktop);
    let ups = run.iter().filter(|line| line["values"].get(key).is_some());
    (ticks_with(&run, key).len(), ups.count())
}

/// Taps a key in the keyboard game, and waits for that, and so for all that came before.
fn catch_up(desktop: &Desktop) {
    let (_, ups) = downs_and_ups(desktop, "left");
    desktop.tap("Left");
    desktop.wait_for("Left", || downs_and_ups(desktop, "left").1 > ups);
}

/// Signs the puzzle, and gives the name that it has then.
pub fn signed_name(desktop: &Desktop) -> String {
    let before = count(desktop, "signed");
    desktop.tap("Return");
    wait_for_event(desktop, "signed", before + 1);
    let values = &latest(desktop)["values"];
    let codes = ('a'..='h').filter_map(|label| values[label.to_string()].as_u64());
    codes.map(|it| char::from_u32(it as u32).unwrap()).collect()
}

/// Quits, and expects the recording to give the last run again on Linux, with no window.
#[track_caller]
fn quit_and_replay(desktop: &mut Desktop, game: &str) {
    desktop.tap("F8");
    desktop.wait_for_exit();
    let flags = format!("--script run.txt --ticks {}", desktop.ticks());
    let is_same = desktop.sandbox.trace(game, &flags) == run(desktop);
    assert!(is_same, "{}", desktop.sandbox.read("run.txt"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_play_pong_at_one_keyboard() {
    let (_turn, mut desktop) = new_desktop();
    open_game(&mut desktop, PONG, FLAGS);
    let bats = |desktop: &Desktop| [0, 1].map(|bat| corner(desktop, bat)[1]);
    desktop.xdotool("keydown w keydown Down");
    desktop.wait_for("both bats to cross", || bats(&desktop) == [0, 222]);

    desktop.xdotool("keyup w keyup Down keydown Return keydown Shift_R key Up");
    desktop.wait_for("the right bat", || bats(&desktop)[1] < 222);
    assert_eq!(events(&desktop), [""; 0], "Enter serves as it is let go");
    desktop.xdotool("keyup Return");
    wait_for_event(&desktop, "smashed", 1);
    desktop.xdotool("keyup Shift_R key s");
    desktop.wait_for("the left bat", || bats(&desktop)[0] > 0);
    quit_and_replay(&mut desktop, PONG);
    assert_eq!(desktop.runs().len(), 1, "Enter restarted the game");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_piece_is_dragged_out_of_the_window_and_into_its_slot_and_signed() {
    let (_turn, mut desktop) = new_desktop();
    desktop.set_layout("fr");
    open_game(&mut desktop, PUZZLE, FLAGS);
    // The piece is at (40, 100), and is taken 10 from its left and 20 from its top.
    desktop.xdotool("mousemove 50 120 mousedown 1 mousemove 200 150");
    desktop.wait_for("the drag", || corner(&desktop, 0) == [190, 130]);
    desktop.xdotool("mousemove 700 200 mouseup 1");
    wait_for_event(&desktop, "dropped", 1);
    assert_eq!(
        corner(&desktop, 0),
        [469, 180],
        "at the world's last column"
    );

    // With no time in between, each press and release still has its own place.
    desktop.xdotool(
        "mousemove 9 9 mousedown 3 mouseup 3 \
         mousemove 50 120 mousedown 1 mousemove 360 120 mouseup 1 mousemove 9 9",
    );
    wait_for_event(&desktop, "placed", 1);
    assert_eq!(corner(&desktop, 0), [350, 100]);
    let all = ["grabbed", "dropped", "sent_home", "grabbed", "placed"];
    assert_eq!(events(&desktop), all);

    desktop.xdotool("click --repeat 5 --delay 0 5 click --repeat 2 --delay 0 4");
    // Z is where an English keyboard has W. P and N would freeze any other game.
    tap_with(&desktop, LEFT_SHIFT, place('w'));
    desktop.tap("p n BackSpace BackSpace o");
    tap_with(&desktop, LEFT_SHIFT, DEAD_KEY);
    desktop.tap("e");
    assert_eq!(signed_name(&desktop), "Zoë");
    assert_eq!(latest(&desktop)["values"]["turns"], 3);
    quit_and_replay(&mut desktop, PUZZLE);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_count_survives_a_second_start() {
    let (_turn, mut desktop) = new_desktop();
    let flags = format!("{FLAGS} --data-dir data");
    let count = |desktop: &Desktop| latest(desktop)["values"]["count"].clone();
    for (before, after) in [(0, 3), (3, 6)] {
        open_game(&mut desktop, COUNTER, &flags);
        assert_eq!(count(&desktop), before);
        desktop.xdotool("key space space click 1");
        desktop.wait_for("three presses", || count(&desktop) == after);
        quit_and_replay(&mut desktop, COUNTER);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_key_keeps_its_place_under_any_layout() {
    let mut keys = Vec::from_iter(ROWS.iter().flat_map(|row| row.1.chars()).map(|sign| {
        let kind = if sign.is_ascii_digit() { "digit" } else { "" };
        (place(sign).to_string(), format!("{kind}{sign}"))
    }));
    let others = "Left Right Up Down space Escape BackSpace Return KP_Enter Shift_L 62";
    let names = "left right up down space escape backspace enter enter shift shift";
    let words = |text: &'static str| text.split(' ').map(String::from);
    keys.extend(words(others).zip(words(names)));
    let (taps, names): (Vec<_>, Vec<_>) = keys.into_iter().unzip();

    for layout in LAYOUTS {
        let (_turn, mut desktop) = new_desktop();
        // In a UTF-8 locale, Wine cannot find the places of é, è, ç and à.
        desktop.variables.push(("LC_ALL", "C".into()));
        desktop.set_layout(layout);
        open_game(&mut desktop, KEYBOARD, &format!("{FLAGS} --mute"));
        // Frozen, so that each key has a tick to itself, and the order shows which is which.
        desktop.tap(&format!("F1 {} F2 F1", taps.join(" F2 F2 ")));
        desktop.wait_for(layout, || downs_and_ups(&desktop, "shift").1 == 2);
        assert_eq!(events(&desktop), names, "{layout}");
        for name in &names {
            let times = names.iter().filter(|&other| other == name).count();
            assert_eq!(downs_and_ups(&desktop, name), (times, times), "{name}");
        }
        quit_and_replay(&mut desktop, KEYBOARD);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn typing_follows_the_layout() {
    let (_turn, mut desktop) = new_desktop();
    desktop.set_layout("fr");
    open_game(&mut desktop, PUZZLE, FLAGS);
    desktop.tap(&format!("{} {DEAD_KEY} e", place('2')));
    tap_with(&desktop, ALT_GR, place('e'));
    for shortcut in [CTRL, ALT] {
        tap_with(&desktop, shortcut, place('c'));
        tap_with(&desktop, shortcut, place('1'));
    }
    desktop.tap(&format!("{CAPS_LOCK} {0} {CAPS_LOCK} {0}", place('q')));
    desktop.tap("Tab Left Delete space");
    assert_eq!(signed_name(&desktop), "éê€Aa ");
    quit_and_replay(&mut desktop, PUZZLE);

    for (layout, shifted, key, expected) in [
        ("ru", place('z'), 'l', "Яд"),
        ("cz", 21, 'e', "ě"), // A dead key, for a letter that is not in Latin-1.
        ("tr(otk)", place('w'), 'q', "\u{10c12}\u{10c13}"), // Each is two halves on Windows.
    ] {
        desktop.set_layout(layout);
        open_game(&mut desktop, PUZZLE, FLAGS);
        tap_with(&desktop, RIGHT_SHIFT, shifted);
        desktop.tap(&place(key).to_string());
        assert_eq!(signed_name(&desktop), expected);
        quit_and_replay(&mut desktop, PUZZLE);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_is_down_once_until_it_is_let_go_or_the_focus_is() {
    let (_turn, mut desktop) = new_desktop();
    desktop.variables.push(("KEYBOARD_TYPING", "1".into()));
    open_game(&mut desktop, KEYBOARD, "--trace --scale 1 --mute");
    desktop.focus(true);
    desktop.xdotool("keydown x");
    desktop.wait_for("X to repeat", || {
        latest(&desktop)["values"]["typed"].as_u64() > Some(3)
    });
    desktop.xdotool(&format!(
        "keydown {LEFT_SHIFT} keydown {RIGHT_SHIFT} keyup {LEFT_SHIFT} mousedown 1 mousedown 3"
    ));
    wait_for_event(&desktop, "mouse-right", 1);
    catch_up(&desktop);
    let all = || ["x", "shift", "mouse-left", "mouse-right"].map(|it| downs_and_ups(&desktop, it));
    assert_eq!(all(), [(1, 0); 4]);

    desktop.focus(false);
    desktop.wait_for("all to be let go", || all() == [(1, 1); 4]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_that_owns_the_windows_keys_can_be_frozen_stepped_muted_restarted_and_quit() {
    let (_turn, mut desktop) = new_desktop();
    open_game(&mut desktop, KEYBOARD, &format!("{FLAGS} --mute --seed 1"));
    desktop.tap("Return Escape p n m");
    tap_with(&desktop, CTRL, 70); // F4, as part of a shortcut.
    catch_up(&desktop);
    let mut heard = events(&desktop);
    heard.sort();
    assert_eq!(heard, ["enter", "escape", "left", "m", "n", "p"]);
    assert_eq!(desktop.title(), "Keyboard (muted) - seed 1");

    // The title changes after the keys before F3 have been obeyed.
    desktop.tap("F1 F3");
    desktop.wait_for("the sound", || desktop.title() == "Keyboard - seed 1");
    let frozen_at = desktop.ticks();
    desktop.tap("F2 F2 F2 F3");
    desktop.wait_for("silence", || desktop.title().contains("muted"));
    assert_eq!(desktop.ticks(), frozen_at + 3);

    desktop.tap("F4");
    desktop.wait_for("a new run", || desktop.runs().len() == 2);
    desktop.tap("F2 x F2");
    wait_for_event(&desktop, "x", 1);
    assert_eq!(latest(&desktop)["events"], json!(["x"]));
    quit_and_replay(&mut desktop, KEYBOARD);
}
