//! Project 3 in a real window.

use crate::IBUS;
use fledgling_end_to_end::{Desktop, ticks_with};

fn paddle_x(desktop: &Desktop) -> f64 {
    let latest = desktop.runs().pop().and_then(|mut run| run.pop()).unwrap();
    assert_eq!(latest["shapes"][0]["label"], "paddle");
    latest["shapes"][0]["rect"][0].as_f64().unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn project_3_is_steered_served_and_replayed() {
    let mut desktop = Desktop::start();
    desktop.open("project3", "--trace --mute --record run.txt", IBUS);
    assert!(desktop.title().starts_with("Icebreaker"));

    desktop.xdotool("keydown Right");
    desktop.wait_for("the right wall", || paddle_x(&desktop) == 544.0);
    desktop.xdotool("keyup Right mousemove 200 100");
    desktop.wait_for("the paddle under the mouse", || paddle_x(&desktop) == 160.0);

    desktop.tap("space");
    desktop.wait_for("a broken brick", || {
        !ticks_with(&desktop.runs()[0], "broke").is_empty()
    });
    desktop.quit();

    assert!(desktop.sandbox.read("run.txt").contains("hold right"));
    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace("project3", &replay)]);
}
