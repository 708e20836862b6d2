//! Chapter 23 in a real window.

use crate::{IBUS, headless_picture};
use fledgling_end_to_end::Desktop;

/// The hero's top left corner after each tick so far.
fn places(desktop: &Desktop) -> Vec<[f64; 2]> {
    let run = desktop.runs().pop().unwrap();
    assert_eq!(run[0]["shapes"][0]["label"], "hero");
    let corners = run.iter().map(|tick| &tick["shapes"][0]["rect"]);
    corners
        .map(|rect| [0, 1].map(|n| rect[n].as_f64().unwrap().round()))
        .collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_23_runs_and_jumps_by_real_keys_and_replays() {
    let mut desktop = Desktop::start();
    desktop.open("chapter23", "--trace --record run.txt --scale 1", IBUS);

    // The floor is at 272. The first step begins at 176, and the second at 240.
    desktop.xdotool("keydown Right");
    desktop.wait_for("the first step", || {
        places(&desktop).last() == Some(&[166.0, 258.0])
    });
    // Space stays down, and the system repeats it. That is one jump, and a whole one.
    desktop.xdotool("keydown space");
    desktop.wait_for("the second step", || {
        places(&desktop).last() == Some(&[230.0, 242.0])
    });
    let later = desktop.ticks() + 60;
    desktop.wait_for("more ticks", || desktop.ticks() > later);
    desktop.xdotool("keyup space keyup Right");
    desktop.quit();
    let highest = places(&desktop).iter().map(|it| it[1] as i32).min();
    assert_eq!(highest, Some(258 - 56));

    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace("chapter23", &replay)]);

    desktop.open("chapter23", "--trace --scale 1", IBUS);
    // Frozen, started by an arrow, and stepped. The chick is far below these rows.
    desktop.tap("p Left n n n");
    desktop.wait_for("3 steps", || desktop.ticks() == 3);
    let wood = headless_picture(&desktop, "chapter23", "--ticks 3");
    desktop.wait_for("the wood", || {
        let screen = desktop.screen(384, 216);
        (60..130).all(|y| screen.row(y) == wood.row(y))
    });
    desktop.quit();
}
