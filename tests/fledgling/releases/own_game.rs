//! An old workshop's own game, and what the learner saved of it elsewhere.

use std::process::Command;

use fledgling_end_to_end::json_lines;

use crate::checkout::{Checkout, output};
use crate::table::OwnGame;
use crate::{assert_same_trace, last_tick};

/// `run` is a command that ends where the game's flags begin.
fn replays_the_recording(checkout: &Checkout, name: &str, run: &mut Command) {
    let then = checkout.elsewhere.read(&format!("saved/{name}.jsonl"));
    let ticks = last_tick(&then).to_string();
    run.args(["--headless", "--trace", "--ticks", &ticks, "--script"]);
    run.arg(checkout.elsewhere.path(&format!("saved/{name}.txt")));
    assert_same_trace(name, &output(run, 0), &then);
}

fn has_its_best_score(checkout: &Checkout, game: &OwnGame, run: &mut Command) {
    run.args(["--headless", "--trace", "--ticks", "1", "--data-dir"]);
    run.arg(checkout.elsewhere.path("saved/scores"));
    let trace = json_lines(&output(run, 0));
    assert_eq!(trace[0]["values"]["best"], game.best_score);
}

pub fn plays_as_it_did(checkout: &Checkout, game: &OwnGame) {
    let run = || checkout.learn(&format!("run {} --", game.name));
    replays_the_recording(checkout, game.name, &mut run());
    has_its_best_score(checkout, game, &mut run());
}

pub fn is_exported_over_the_old(checkout: &Checkout, game: &OwnGame) {
    let (name, disk) = (game.name, &checkout.elsewhere);
    let (page, project) = (format!("saved/{name}.html"), format!("saved/{name}"));
    let old_page = disk.read(&page);
    let source = format!("{name}/src/lib.rs");
    checkout.edit(&source, game.words, "Other words");
    disk.write(&format!("{project}/notes.txt"), "Mine");

    let mut export = checkout.learn(&format!("export {name}"));
    export.arg("--web").arg(disk.path(&page));
    export.arg("--source").arg(disk.path(&project));
    output(&mut export, 0);

    assert!(disk.read(&page) != old_page, "the page is the old one");
    let exported = disk.read(&format!("saved/{source}"));
    assert_eq!(exported, checkout.read(&source));
    assert_eq!(disk.read(&format!("{project}/notes.txt")), "Mine");

    let run = || {
        let mut run = checkout.cargo(&disk.path(&project), "run");
        // With the workshop's folder and its settings for them, the libraries are not built again.
        run.env("CARGO_TARGET_DIR", checkout.workshop.join("target"));
        for setting in ["debug", "debug-assertions", "incremental"] {
            run.arg(format!("--config=profile.dev.package.'*'.{setting}=false"));
        }
        run.arg("--");
        run
    };
    replays_the_recording(checkout, name, &mut run());
    has_its_best_score(checkout, game, &mut run());
}
