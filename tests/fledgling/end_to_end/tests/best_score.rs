//! The saved best score, through real programs.

use fledgling_end_to_end::{Finished, Sandbox, ticks_with};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const FILE: &str = "data/best-score-chapter-17-the-finished-game-1a8164742e86167b.txt";
/// Where releases 1 and 2 kept the same score.
const EARLIER: &str = "data/best-score.txt";

/// Flags for a flight on seed 0 that dies with this score, from 0 to 4.
fn flight(score: usize) -> String {
    let presses = ["20", "67", "106", "143", "182", "224", "275", "314"];
    let presses = presses[..[2, 3, 5, 6, 8][score]].join(",");
    format!("--data-dir data --press {presses}")
}

fn fly(sandbox: &Sandbox, score: usize) -> Finished {
    let finished = sandbox.run("chapter17", &format!("--headless {}", flight(score)));
    assert_eq!(finished.code, Some(0), "{finished:?}");
    finished
}

/// The best score that a new game is given.
fn best(sandbox: &Sandbox) -> u64 {
    sandbox.trace("chapter17", "--data-dir data --ticks 0")[0]["values"]["best"]
        .as_u64()
        .unwrap()
}

#[test]
fn only_a_higher_score_replaces_the_best() {
    let sandbox = Sandbox::default();
    assert_eq!(best(&sandbox), 0);
    for (score, expected) in [(2, 2), (1, 2), (4, 4), (0, 4)] {
        assert!(!fly(&sandbox, score).stderr.contains("warning"));
        assert_eq!(best(&sandbox), expected);
    }
    assert_eq!(sandbox.read(FILE), "format 1\nbest 4\n");
    assert!(!sandbox.path("home").exists());
}

#[test]
fn a_run_that_stops_at_the_tick_limit_saves_its_score() {
    let sandbox = Sandbox::default();
    let trace = sandbox.trace("chapter17", &format!("{} --ticks 300", flight(4)));
    assert_eq!(ticks_with(&trace, "scored").len(), 3);
    assert_eq!(sandbox.read(FILE), "format 1\nbest 3\n");
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let sandbox = Sandbox::default();
    let damaged = [
        "",
        "99",
        "format 1\nbest -1\n",
        "format 1\nbest 99999999999\n",
        "format 0\nbest 9\n",
    ];
    for (index, text) in damaged.iter().enumerate() {
        sandbox.write(FILE, text);
        let aside = format!(".damaged-{}.txt", index + 1);
        assert!(fly(&sandbox, 1).stderr.contains(&aside), "{text:?}");
        assert_eq!(best(&sandbox), 1);
    }
    for (index, text) in damaged.iter().enumerate() {
        assert_eq!(
            &sandbox.read(&FILE.replace(".txt", &format!(".damaged-{}.txt", index + 1))),
            text
        );
    }
}

#[test]
fn a_file_saved_again_by_an_editor_still_reads() {
    let sandbox = Sandbox::default();
    sandbox.write(FILE, "\u{feff}format 1\r\nbest 12");
    assert_eq!(best(&sandbox), 12);
}

#[test]
fn a_score_under_the_earlier_name_moves_and_the_higher_stays() {
    for (present, expected) in [(None, 7), (Some(3), 7), (Some(9), 9)] {
        let sandbox = Sandbox::default();
        sandbox.write(EARLIER, "format 1\nbest 7\n");
        if let Some(score) = present {
            sandbox.write(FILE, format!("format 1\nbest {score}\n"));
        }
        let other = sandbox.trace("chapter19", "--data-dir data --ticks 0");
        assert_eq!(other[0]["values"]["best"], 0);
        assert_eq!(best(&sandbox), expected);
        assert_eq!(sandbox.read(FILE), format!("format 1\nbest {expected}\n"));
        std::fs::remove_file(sandbox.path(FILE)).unwrap();
        assert_eq!(best(&sandbox), 0, "deleting the file clears the score");
    }
}

#[test]
fn a_score_that_cannot_move_still_opens_and_stays() {
    let sandbox = Sandbox::default();
    sandbox.write(EARLIER, "format 1\nbest 7\n");
    sandbox.write(&FILE.replace(".txt", ".lock/in-the-way"), "");
    assert_eq!(best(&sandbox), 7);
    assert_eq!(sandbox.read(EARLIER), "format 1\nbest 7\n");
}

#[test]
fn a_newer_format_is_left_alone() {
    let sandbox = Sandbox::default();
    sandbox.write(FILE, "format 2\nmedals 3\n");
    assert_eq!(
        fly(&sandbox, 2).stderr.matches("a newer version").count(),
        1
    );
    assert_eq!(sandbox.read(FILE), "format 2\nmedals 3\n");
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_the_game_goes_on() {
    let sandbox = Sandbox::default();
    sandbox.write(FILE, "format 1\nbest 1\n");
    // Permissions do not stop root, but a folder in the lock's place stops anyone.
    sandbox.write(&FILE.replace(".txt", ".lock/in-the-way"), "");
    let again = "--press 300,320,367,406,443,482";
    let finished = sandbox.run(
        "chapter17",
        &format!("--headless --trace {} {again}", flight(2)),
    );
    assert_eq!(finished.code, Some(0));
    assert_eq!(
        finished.stderr.matches("died:").count(),
        2,
        "{}",
        finished.stderr
    );
    assert_eq!(
        finished
            .stderr
            .matches("cannot keep the best score")
            .count(),
        1
    );
    assert!(
        finished
            .stdout
            .lines()
            .nth(301)
            .unwrap()
            .contains(r#""score":0,"best":2"#)
    );
    assert_eq!(sandbox.read(FILE), "format 1\nbest 1\n");
}

#[test]
fn a_score_saved_by_another_game_meanwhile_is_kept() {
    let sandbox = Sandbox::default();
    let name = FILE.replace(".txt", ".lock");
    sandbox.write(&name, "");
    let lock = File::open(sandbox.path(&name)).unwrap();
    lock.lock().unwrap();

    let mut command = sandbox.command("chapter17", &format!("--headless --trace {}", flight(2)));
    let mut game = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains(r#""best":0"#));
    // It has loaded nothing, and cannot save while the lock is held.
    sandbox.write(FILE, "format 1\nbest 9\n");
    drop(lock);
    assert_eq!(lines.count(), 600);
    assert!(game.wait().unwrap().success());
    assert_eq!(best(&sandbox), 9);
}

#[test]
fn games_at_once_keep_the_highest_score() {
    let sandbox = Sandbox::default();
    std::thread::scope(|scope| {
        for score in [1, 3, 0, 4, 2, 1, 3, 2] {
            let sandbox = &sandbox;
            scope.spawn(move || fly(sandbox, score));
        }
    });
    assert_eq!(best(&sandbox), 4);
}

#[test]
fn a_recording_replays_its_best_score_without_saving_it() {
    let (player, friend) = (Sandbox::default(), Sandbox::default());
    player.write(FILE, "format 1\nbest 50\n");
    let played = player.trace("chapter17", &format!("{} --record run.txt", flight(2)));
    friend.write("run.txt", player.read("run.txt"));
    assert!(played == friend.trace("chapter17", "--script run.txt --data-dir data"));
    assert_eq!(best(&friend), 2);
}

#[test]
fn each_game_has_its_own_best_and_a_win_is_saved() {
    let (sandbox, chase) = (Sandbox::default(), env!("CARGO_BIN_EXE_chase"));
    let best_of_chase =
        || sandbox.trace(chase, "--data-dir data --ticks 0")[0]["values"]["best"].as_u64();
    fly(&sandbox, 2);
    assert_eq!(best_of_chase(), Some(0));

    sandbox.write("win.txt", "hold down 1-80\nhold right 81-400");
    sandbox.trace(chase, "--data-dir data --script win.txt");
    assert_eq!(best_of_chase(), Some(3));
    assert_eq!(sandbox.read(FILE), "format 1\nbest 2\n");
}
