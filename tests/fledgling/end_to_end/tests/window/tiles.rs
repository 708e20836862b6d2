//! Chapter 22 in a real window.

use crate::{IBUS, headless_picture};
use fledgling_end_to_end::Desktop;

fn latest(desktop: &Desktop, name: &str) -> f64 {
    let line = desktop.runs().pop().and_then(|mut run| run.pop());
    line.and_then(|line| line["values"][name].as_f64())
        .unwrap_or(0.0)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_22_scrolls_after_the_chick_and_replays() {
    let mut desktop = Desktop::start();
    desktop.open("chapter22", "--trace --record run.txt --scale 1", IBUS);
    desktop.xdotool("keydown Right");
    desktop.wait_for("a berry, and a camera that has moved", || {
        latest(&desktop, "berries") > 0.0 && latest(&desktop, "camera_x") > 50.0
    });
    desktop.xdotool("keyup Right");
    desktop.quit();
    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace("chapter22", &replay)]);

    let scrolled = headless_picture(&desktop, "chapter22", &replay);
    let frozen = format!("--script run.txt --seek {} --scale 1", desktop.ticks());
    desktop.open("chapter22", &frozen, IBUS);
    desktop.wait_for("the scrolled wood", || {
        let screen = desktop.screen(384, 216);
        (60..180).all(|y| screen.row(y) == scrolled.row(y))
    });
    desktop.quit();
}
