//! Project 4 in a real window.

use crate::IBUS;
use fledgling_end_to_end::{Desktop, ticks_with};

fn wait_for_event(desktop: &Desktop, event: &str) {
    desktop.wait_for(event, || !ticks_with(&desktop.runs()[0], event).is_empty());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn project_4_is_played_in_a_test_room_and_replayed() {
    let mut desktop = Desktop::start();
    let room = r#"saved "room\n###########\n#.........#\n#.........#\n#.........#\n#@.......F#\n###########\n""#;
    desktop.sandbox.write("room.txt", room);
    let flags = "--trace --mute --script room.txt --record run.txt";
    desktop.open("project4", flags, IBUS);
    assert!(desktop.title().starts_with("Sundown"));

    desktop.tap("space");
    wait_for_event(&desktop, "jumped");
    desktop.tap("x");
    wait_for_event(&desktop, "own:dash");
    desktop.xdotool("keydown Right");
    wait_for_event(&desktop, "goal");
    desktop.xdotool("keyup Right");
    desktop.quit();

    assert!(desktop.sandbox.read("run.txt").contains(room));
    let replay = format!("--script run.txt --ticks {}", desktop.ticks());
    assert!(desktop.runs() == [desktop.sandbox.trace("project4", &replay)]);
}
