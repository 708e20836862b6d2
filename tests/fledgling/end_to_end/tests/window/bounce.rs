//! Chapter 20 in a real window.

use crate::{IBUS, headless_picture};
use fledgling_end_to_end::Desktop;

/// The paddle's top left corner, to the nearest pixel.
fn paddle(desktop: &Desktop) -> [f64; 2] {
    let latest = desktop.runs().pop().and_then(|mut run| run.pop()).unwrap();
    assert_eq!(latest["shapes"][1]["label"], "paddle");
    [0, 1].map(|n| latest["shapes"][1]["rect"][n].as_f64().unwrap().round())
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_20_is_steered_by_keys_and_the_mouse_and_replays() {
    let mut desktop = Desktop::start();
    desktop.open("chapter20", "--trace --record run.txt", IBUS);
    assert_eq!(desktop.window_size(), "640x390");

    desktop.xdotool("keydown Left keydown Down");
    desktop.wait_for("a slide into the corner", || {
        paddle(&desktop) == [16.0, 332.0]
    });
    desktop.xdotool("keyup Left keyup Down mousemove 400 280");
    desktop.wait_for("the paddle under the mouse", || {
        paddle(&desktop) == [364.0, 274.0]
    });

    // The mouse lies still, so it does not take the paddle back.
    desktop.xdotool("keydown Right");
    desktop.wait_for("the right wall", || paddle(&desktop) == [552.0, 274.0]);
    desktop.xdotool("keyup Right");
    let later = desktop.ticks() + 30;
    desktop.wait_for("more ticks", || desktop.ticks() > later);
    assert_eq!(paddle(&desktop), [552.0, 274.0]);
    desktop.quit();

    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace("chapter20", &replay)]);

    desktop.open("chapter20", "--trace", IBUS);
    // Frozen and stepped. The arrow starts the game, and the paddle is far below these rows.
    desktop.tap(&format!("p Up {}", "n ".repeat(41)));
    desktop.wait_for("41 steps", || desktop.ticks() == 41);
    let lit = headless_picture(&desktop, "chapter20", "--ticks 41");
    desktop.wait_for("the first lit block", || {
        let screen = desktop.screen(640, 360);
        (80..140).all(|y| screen.row(y) == lit.row(y))
    });
    desktop.quit();
}
