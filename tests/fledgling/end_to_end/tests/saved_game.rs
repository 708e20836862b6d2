//! The saved game, through a real program.

use fledgling_end_to_end::{Finished, Sandbox, json_lines};

const COUNTER: &str = env!("CARGO_BIN_EXE_counter");
const FILE: &str = "data/saved-game-0826dd5217cb03c9.txt";
const FIVE: &str = "format 1\nsaved \"次数 5\"\n";

/// Presses twice, and gives the count that the game began with, and its warnings.
fn add_two(sandbox: &Sandbox) -> (u64, String) {
    let Finished {
        code,
        stdout,
        stderr,
    } = sandbox.run(
        COUNTER,
        "--headless --trace --ticks 9 --press 1,2 --data-dir data",
    );
    assert_eq!(code, Some(0), "{stderr}");
    (
        json_lines(&stdout)[0]["values"]["count"].as_u64().unwrap(),
        stderr,
    )
}

#[test]
fn a_game_goes_on_from_its_last_save() {
    let sandbox = Sandbox::default();
    for count in [0, 2, 4] {
        assert_eq!(add_two(&sandbox), (count, String::new()));
    }
    assert_eq!(sandbox.read(FILE), "format 1\nsaved \"次数 6\"\n");
}

#[test]
fn a_file_saved_again_by_an_editor_still_reads() {
    let utf16 = format!("\u{feff}{FIVE}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let edited: [Vec<u8>; 3] = [
        "\u{feff}format 1\r\nsaved \"次数 5\"".into(),
        "\n format 1 \n\n saved\t\"次数 5\" \n\n".into(),
        utf16,
    ];
    for bytes in edited {
        let sandbox = Sandbox::default();
        sandbox.write(FILE, bytes);
        assert_eq!(add_two(&sandbox), (5, String::new()));
    }
}

#[test]
fn a_file_that_is_cut_short_anywhere_or_is_no_save_is_set_aside_and_reported() {
    let sandbox = Sandbox::default();
    let cut = (0..FIVE.len() - 1).map(|length| FIVE.as_bytes()[..length].to_vec());
    let others = [
        vec![0; 30],
        FIVE.repeat(2).into(),
        FIVE.replace('1', "0").into(),
    ];
    for (bytes, number) in cut.chain(others).zip(1..) {
        sandbox.write(FILE, &bytes);
        let ending = format!(".damaged-{number}.txt");
        let (count, warnings) = add_two(&sandbox);
        assert!(
            count == 0 && warnings.contains(&ending),
            "{bytes:?}: {warnings}"
        );
        let aside = std::fs::read(sandbox.path(&FILE.replace(".txt", &ending)));
        assert_eq!(aside.unwrap(), bytes);
    }
    assert_eq!(add_two(&sandbox).0, 2);
}

#[test]
fn a_newer_format_is_left_alone() {
    let sandbox = Sandbox::default();
    sandbox.write(FILE, "format 2\nslots 3\n");
    let (count, warnings) = add_two(&sandbox);
    assert_eq!((count, warnings.matches("a newer version").count()), (0, 1));
    assert_eq!(sandbox.read(FILE), "format 2\nslots 3\n");
}

#[test]
fn a_replay_begins_with_its_own_save_and_writes_none() {
    let (player, friend) = (Sandbox::default(), Sandbox::default());
    player.write(FILE, FIVE);
    let played = player.trace(COUNTER, "--press 1,2 --data-dir data --record run.txt");
    assert_eq!(played[2]["values"]["count"], 7);

    friend.write("run.txt", player.read("run.txt"));
    friend.write(FILE, "not even looked at");
    assert!(played == friend.trace(COUNTER, "--script run.txt --data-dir data"));
    assert_eq!(friend.read(FILE), "not even looked at");
}

#[test]
fn a_run_that_nobody_plays_leaves_the_players_save_alone() {
    let sandbox = Sandbox::default();
    assert_eq!(sandbox.trace(COUNTER, "--press 1")[1]["values"]["count"], 1);
    assert!(!sandbox.path("home").exists());
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_save_whole_and_warns_once() {
    let sandbox = Sandbox::default();
    sandbox.write(FILE, FIVE);
    // With a limit of 0 on a file's size, every write fails, as on a full disk.
    let line = r#"trap "" XFSZ; ulimit -f 0; "$0" --headless --press 1,2 --data-dir data"#;
    let mut shell = sandbox.command("/bin/sh", "-c");
    let finished = Finished::from(shell.args([line, COUNTER]).output().unwrap());
    assert_eq!(finished.code, Some(0));
    assert_eq!(
        finished
            .stderr
            .matches("cannot keep the saved game")
            .count(),
        1
    );
    assert_eq!(sandbox.read(FILE), FIVE);
}

#[test]
#[cfg(unix)]
fn a_kill_in_the_middle_of_a_save_leaves_the_old_one_whole() {
    let sandbox = Sandbox::default();
    sandbox.write(FILE, FIVE);
    // Untrapped, the same limit kills the game at its first write.
    let line = r#"ulimit -c 0; ulimit -f 0; exec "$0" --headless --press 1 --data-dir data"#;
    let mut shell = sandbox.command("/bin/sh", "-c");
    assert_eq!(shell.args([line, COUNTER]).status().unwrap().code(), None);
    assert_eq!(add_two(&sandbox), (5, String::new()));
}

#[test]
fn a_script_that_the_game_cannot_hear_gets_a_warning_for_each_part() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "run.txt",
        "saved \"a\"\ntype 1 \"a\"\nhold x 1\nhold mouse-left 1",
    );
    let warnings = sandbox
        .run("chapter12", "--headless --ticks 1 --script run.txt")
        .stderr;
    assert_eq!(warnings.lines().count(), 3, "{warnings}");
    for cure in ["App::with_save", ".typing()", "Key::X"] {
        assert!(warnings.contains(cure), "{warnings}");
    }
}
