//! The other things that new code may get wrong.

use crate::keeper::{FROZEN_AT_50, save, shown, wait_for_picture, wait_for_stop, watch};
use crate::new_desktop;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_crash_anywhere_shows_its_message_and_loses_nothing() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "speed-2", FROZEN_AT_50);
    for (code, tick, cause, mended) in [
        ("draw-50", 50, "a bad picture", "speed-3"),
        ("panic-0", 0, "a bad start", "speed-4"),
        // Not for Wine, which ends only the thread, so that it is taken for an endless loop.
        ("overflow-32", 32, "has overflowed its stack", "speed-6"),
        ("main-0", 0, "a bad main", "speed-5"),
    ] {
        save(&mut desktop, code);
        wait_for_stop(&desktop, tick, cause);
        save(&mut desktop, mended);
        wait_for_picture(&desktop, mended, FROZEN_AT_50);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn after_a_panic_in_play_a_key_steps_back_and_another_starts_afresh() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "panic-20", "");
    wait_for_stop(&desktop, 20, "a bad tick");
    desktop.tap("b");
    desktop.wait_for_words(&["Frozen at tick 19"]);
    desktop.tap("n");
    desktop.wait_for_words(&["Stopped on tick 20"]);
    save(&mut desktop, "panic-21");
    desktop.wait_for_words(&["Frozen at tick 20"]);
    desktop.tap("n");
    desktop.wait_for_words(&["Stopped on tick 21"]);

    // Only a run that is new, and not frozen, gets to this panic by itself.
    let title = desktop.title();
    desktop.tap("Return");
    desktop.wait_for("a new run", || {
        desktop.title() != title && desktop.stderr().matches("stopped on tick 21").count() == 2
    });
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_loop_before_the_game_begins_is_told_of_and_ended() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "speed-2", FROZEN_AT_50);
    save(&mut desktop, "loop-0");
    wait_for_stop(&desktop, 0, "Is there an endless loop?");
    desktop.wait_for("the keeper alone", || desktop.watched_processes() == 1);
    save(&mut desktop, "speed-3");
    wait_for_picture(&desktop, "speed-3", FROZEN_AT_50);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn code_that_ends_the_run_sooner_loses_nothing() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "speed-2", FROZEN_AT_50);
    save(&mut desktop, "end-20");
    desktop.wait_for_words(&["ends on tick 20, before tick 50", "Frozen at tick 20"]);
    desktop.write("broken\n");
    desktop.wait_for_words(&["does not compile", "ends on tick 20"]);
    save(&mut desktop, "speed-3");
    wait_for_picture(&desktop, "speed-3", FROZEN_AT_50);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_run_with_no_tick_keeps_its_seed_and_stays_frozen() {
    let (_turn, mut desktop) = new_desktop();
    desktop.sandbox.write("none.txt", "seed 7");
    watch(&mut desktop, "speed-2", "--script none.txt");
    save(&mut desktop, "panic-0");
    wait_for_stop(&desktop, 0, "a bad start");
    save(&mut desktop, "speed-3");
    wait_for_picture(&desktop, "speed-3", "--script none.txt --seek 0");
    assert!(desktop.title().ends_with("seed 7"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_clock_and_the_order_of_a_set_are_found_out_by_a_save() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "speed-2", "--script run.txt --seek 50");
    for (code, tick) in [("clock-12", 12), ("hash-13", 13)] {
        save(&mut desktop, code);
        desktop.wait_for_words(&[&format!("another run, from tick {tick}.")]);
        desktop.wait_for_print(&format!("another run, from tick {tick} on"));
    }
    save(&mut desktop, "speed-3");
    desktop.wait_for("right code", || shown(&desktop) == (50, Some(130)));
    desktop.wait_for("the twin's end", || desktop.watched_processes() == 2);
    assert!(!desktop.has_words("another run"));
    desktop.quit();
    assert_eq!(desktop.stderr().matches("another run").count(), 2);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_note_can_be_read_in_the_smallest_game() {
    let (_turn, mut desktop) = new_desktop();
    watch(&mut desktop, "width-64+height-64+panic-9", "--scale 6");
    desktop.wait_for_words(&["Stopped on tick 9", "a bad tick"]);
    desktop.quit();
    watch(
        &mut desktop,
        "width-64+height-64+panic-9+strip-0",
        "--scale 6",
    );
    desktop.wait_for_words(&["Stopped on tick 9", "a bad tick"]);
}
