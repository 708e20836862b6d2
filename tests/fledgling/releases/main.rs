//! What was made with each release still works. Never make a release's fixtures again.
//!
//! Each numbered folder was made with that release's own commands, and has a row in `table.rs`.
//!
//! | Fixture | Holds |
//! |---|---|
//! | `traces.tar.gz` | Scripts, and the trace of each game that was new in that release |
//! | `workshop.tar.gz` | Those games solved in other words than the reference's, with progress and the learner's additions |
//! | `saved.tar.gz` | From release 2 on: best scores, and an own game's recording, trace, page and exported source |
//! | `game/` | An outside game, with tests of its own |

mod checkout;
mod own_game;
mod table;
mod workshop;

use fledgling_end_to_end::{Sandbox, nearly_same};

use checkout::Checkout;
use table::RELEASES;

/// The last tick of a trace, which begins with tick 0.
fn last_tick(trace: &str) -> usize {
    trace.lines().count() - 1
}

#[track_caller]
fn assert_same_trace(name: &str, now: &str, then: &str) {
    assert_eq!(now.lines().count(), then.lines().count(), "{name}");
    for (now, then) in now.lines().zip(then.lines()) {
        // They were made with glibc's `sin` and `cos`.
        if cfg!(all(target_os = "linux", target_env = "gnu")) {
            assert_eq!(now, then, "{name}");
        } else {
            assert!(nearly_same(now, then), "{name}:\n{now}\n{then}");
        }
    }
}

#[test]
fn every_trace_is_the_same() {
    for release in &RELEASES {
        let sandbox = Sandbox::default();
        release.unpack("traces", &sandbox.path(""));
        for name in release.traced {
            let then = sandbox.read(&format!("traces/{name}.jsonl"));
            let (script, ticks) = (release.script.unwrap_or(name), last_tick(&then));
            let flags = format!("--headless --trace --script traces/{script}.txt --ticks {ticks}");
            assert_same_trace(name, &sandbox.run(name, &flags).stdout, &then);
        }
    }
}

#[test]
fn every_best_score_opens() {
    for release in &RELEASES {
        for &(name, best) in release.best_scores {
            let sandbox = Sandbox::default();
            release.unpack("saved", &sandbox.path(""));
            // The second run finds the folder as the first left it.
            for _ in 0..2 {
                let trace = sandbox.trace(name, "--ticks 1 --data-dir saved/scores");
                assert_eq!(trace[0]["values"]["best"], best, "{name}");
            }
        }
    }
}

#[test]
#[ignore = "builds `cargo learn`, a workshop of every chapter, and a page, which needs the WebAssembly target"]
fn every_workshop_opens_with_every_edit_and_passes() {
    for release in &RELEASES {
        println!("Release {}", release.number);
        let checkout = Checkout::with_workshop_of(release);
        workshop::edit_where_the_checkout_has_changed(&checkout, release);
        workshop::has_its_progress(&checkout, release);
        workshop::has_every_edit(&checkout, release);
        workshop::has_the_same_verdicts(&checkout, release);
        workshop::has_the_best_score_of_chapter_17(&checkout);
        if let Some(game) = &release.own_game {
            release.unpack("saved", &checkout.elsewhere.path(""));
            own_game::plays_as_it_did(&checkout, game);
            own_game::is_exported_over_the_old(&checkout, game);
        }
        workshop::takes_what_came_later(&checkout, release);
    }
}
