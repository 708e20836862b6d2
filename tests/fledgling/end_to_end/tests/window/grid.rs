//! Chapter 21 in a real window.

use fledgling_end_to_end::Desktop;

use crate::{IBUS, headless_picture};

/// A value of the latest tick.
fn latest(desktop: &Desktop, name: &str) -> Option<u64> {
    desktop.runs().last()?.last()?["values"][name].as_u64()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_21_switches_between_the_grid_and_all_pairs() {
    let mut desktop = Desktop::start();
    desktop.open("chapter21", "--trace --seed 1 --record run.txt", IBUS);
    desktop.xdotool("mousemove 320 200 click 1");
    desktop.wait_for("the first ticks", || desktop.ticks() >= 5);
    assert_eq!(latest(&desktop, "balls"), Some(5000));
    assert!(latest(&desktop, "tests").unwrap() < 25_000);

    desktop.tap("Down Down Down Down Right");
    desktop.wait_for("fewer balls, in larger cells", || {
        [latest(&desktop, "balls"), latest(&desktop, "cell_size")] == [Some(1000), Some(16)]
    });
    desktop.xdotool("keydown space");
    desktop.wait_for("all pairs", || latest(&desktop, "tests") == Some(499_500));
    desktop.xdotool("keyup space");
    desktop.wait_for("the grid again", || latest(&desktop, "grid") == Some(1));

    desktop.quit();

    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace("chapter21", &replay)]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn chapter_21_shows_the_balls_of_a_headless_run() {
    let mut desktop = Desktop::start();
    desktop.open("chapter21", "--trace --seed 1", IBUS);
    desktop.tap("p space n n n");
    desktop.wait_for("three steps", || desktop.ticks() == 3);
    let picture = headless_picture(&desktop, "chapter21", "--seed 1 --ticks 3");
    // These rows are clear of the notice that time is frozen.
    desktop.wait_for("the picture of tick 3", || {
        let screen = desktop.screen(640, 360);
        (100..300).all(|y| screen.row(y) == picture.row(y))
    });
    desktop.quit();
}
