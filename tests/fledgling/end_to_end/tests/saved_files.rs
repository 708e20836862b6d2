//! `--record` and `--screenshot` are saved however a run ends, and never spoil a file.

use fledgling_end_to_end::Sandbox;

const CHASE: &str = env!("CARGO_BIN_EXE_chase");
const SCRIPT: &str = "# Mine\n30\n700\n";

#[test]
fn a_recording_may_not_replace_its_own_script() {
    let sandbox = Sandbox::default();
    sandbox.write("in/a.txt", SCRIPT);
    let mut paths = vec!["in/a.txt", "./in/../in/a.txt"];
    #[cfg(unix)]
    std::os::unix::fs::symlink("in", sandbox.path("link")).unwrap();
    paths.extend(cfg!(unix).then_some("link/a.txt"));
    for path in paths {
        let flags = format!("--headless --script in/a.txt --record {path} --ticks 50");
        let finished = sandbox.run(CHASE, &flags);
        assert_eq!(finished.code, Some(2));
        assert!(finished.stderr.contains("the same file"), "{finished:?}");
    }
    // A hard link cannot be told from another file, so it becomes one.
    std::fs::hard_link(sandbox.path("in/a.txt"), sandbox.path("b.txt")).unwrap();
    sandbox.trace(CHASE, "--script in/a.txt --record b.txt --ticks 50");
    assert_eq!(sandbox.read("in/a.txt"), SCRIPT);
}

#[test]
fn a_screenshot_named_as_another_format_gets_a_warning() {
    let sandbox = Sandbox::default();
    for (name, warns) in [("run.gif", true), ("run.png", false), ("RUN.PNG", false)] {
        let finished = sandbox.run(CHASE, &format!("--headless --screenshot {name}"));
        assert_eq!(finished.stderr.contains("always a PNG"), warns, "{name}");
        assert_eq!(sandbox.image(name).width(), 640);
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_a_scanner_holds_for_a_moment_is_still_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    use std::time::Duration;
    const SHARE_ALL_BUT_DELETE: u32 = 3;

    for (name, flags, end) in [
        (
            "out/run.txt",
            "--record out/run.txt",
            "best 0\n1@160:180\nhold space 2\n",
        ),
        ("out/BEST", "--data-dir out", "best 1\n"),
    ] {
        let sandbox = Sandbox::default();
        let app = platform::App::new("Chase", chapter01::Scene::new).keep_best_score();
        let name = name.replace("BEST", &app.best_score_file().unwrap());
        sandbox.write(&name, "format 1\nbest 0\n");
        let mut options = std::fs::File::options();
        let options = options.read(true).share_mode(SHARE_ALL_BUT_DELETE);
        let scanner = options.open(sandbox.path(&name)).unwrap();

        let flags = format!("--headless --ticks 5 --press 1@160:180,2 {flags}");
        let mut game = sandbox.command(CHASE, &flags).spawn().unwrap();
        let has_draft = || {
            let files = sandbox.path("out").read_dir().unwrap().flatten();
            let mut texts = files.flat_map(|file| std::fs::read_to_string(file.path()));
            texts.any(|text| text.ends_with(end))
        };
        while !has_draft() {
            assert!(game.try_wait().unwrap().is_none(), "it gave up on {name}");
            std::thread::sleep(Duration::from_millis(10));
        }
        std::thread::sleep(Duration::from_millis(300));
        assert!(sandbox.read(&name).ends_with("best 0\n"), "it was not held");
        drop(scanner);
        assert!(game.wait().unwrap().success());
        assert!(sandbox.read(&name).ends_with(end), "{name}");
    }
}

#[cfg(unix)]
mod unix {
    use super::*;
    use fledgling_end_to_end::Finished;
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    #[test]
    fn a_write_that_fails_leaves_the_old_files_whole() {
        let sandbox = Sandbox::default();
        sandbox.write("run.txt", SCRIPT);
        sandbox.write("end.png", "old");
        // With a limit of 0 on a file's size, every write fails, as on a full disk.
        let shell =
            r#"trap "" XFSZ; ulimit -f 0; "$0" --headless --record run.txt --screenshot end.png"#;
        let output = sandbox
            .command("/bin/sh", "-c")
            .args([shell, CHASE])
            .output();
        let finished = Finished::from(output.unwrap());
        assert_eq!(finished.code, Some(1));
        assert!(
            finished.stderr.contains("cannot write run.txt"),
            "{finished:?}"
        );
        assert_eq!(
            [sandbox.read("run.txt"), sandbox.read("end.png")],
            [SCRIPT, "old"]
        );
        assert_eq!(
            sandbox.path("").read_dir().unwrap().count(),
            2,
            "a draft is left"
        );
    }

    #[test]
    fn a_link_stays_a_link() {
        let sandbox = Sandbox::default();
        sandbox.write("real.txt", SCRIPT);
        std::os::unix::fs::symlink("real.txt", sandbox.path("link.txt")).unwrap();
        sandbox.trace(CHASE, "--record link.txt --ticks 1");
        assert!(sandbox.path("link.txt").is_symlink());
        assert!(sandbox.read("real.txt").ends_with("seed 0\nbest 0\n"));
    }

    #[test]
    fn ctrl_c_saves_the_run_and_then_ends_the_program() {
        for signal in [2, 15] {
            let sandbox = Sandbox::default();
            let flags = "--headless --trace --ticks 100000000 --press 1@160:180,2 \
                         --record run.txt --screenshot end.png --data-dir data";
            let mut game = sandbox
                .command(CHASE, flags)
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
            lines.nth(9).unwrap().unwrap();
            let kill = format!("kill -{signal} {}", game.id());
            assert!(
                Command::new("sh")
                    .args(["-c", &kill])
                    .status()
                    .unwrap()
                    .success()
            );
            let ticks = 9 + lines.count();

            assert_eq!(game.wait().unwrap().signal(), Some(signal));
            let end = format!("--ticks {ticks}\nseed 0\nbest 0\n1@160:180\nhold space 2\n");
            assert!(sandbox.read("run.txt").ends_with(&end));
            assert_eq!(sandbox.image("end.png").width(), 640);
            assert_eq!(
                sandbox.trace(CHASE, "--data-dir data --ticks 0")[0]["values"]["best"],
                1
            );
        }
    }
}
