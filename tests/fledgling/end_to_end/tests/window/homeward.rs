//! Chapter 24 in a real window.

use crate::{IBUS, headless_picture};
use chapter24::Screen;
use fledgling_end_to_end::Desktop;

fn wait_for_screen(desktop: &Desktop, screen: Screen) {
    desktop.wait_for(&format!("{screen:?}"), || {
        let latest = desktop.runs().pop().and_then(|mut run| run.pop());
        latest.is_some_and(|line| line["tick"] != 0 && line["values"]["screen"] == screen as u32)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_24_is_played_by_keys_and_the_mouse_and_remembers_its_language() {
    let mut desktop = Desktop::start();
    desktop.open("chapter24", "--trace --scale 1", IBUS);
    for (key, screen) in [
        ("space", Screen::Title),
        ("Return", Screen::Play),
        ("Escape", Screen::Pause),
        ("Return", Screen::Play),
    ] {
        desktop.tap(key);
        wait_for_screen(&desktop, screen);
    }
    // The pause button, Options, and then the language and Back.
    for (clicks, screen) in [
        ("370 14", Screen::Pause),
        ("192 139", Screen::Options),
        ("192 114 click 1 mousemove 192 139", Screen::Pause),
    ] {
        desktop.xdotool(&format!("mousemove {clicks} click 1"));
        wait_for_screen(&desktop, screen);
    }
    desktop.tap_until_end("F8");

    desktop.open("chapter24", "--trace --scale 1", IBUS);
    desktop.tap("space");
    desktop.sandbox.write("zh.txt", "saved \"language zh\"");
    let title = headless_picture(&desktop, "chapter24", "--script zh.txt --ticks 1");
    // The rows of the game's name.
    desktop.wait_for("the title in Chinese", || {
        let screen = desktop.screen(384, 216);
        (20..85).all(|y| screen.row(y) == title.row(y))
    });
    assert!(desktop.tap_until_end("F8").success());
}
