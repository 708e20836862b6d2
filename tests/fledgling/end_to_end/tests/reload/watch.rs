//! `cargo learn watch`, as a learner uses it. The cases share one workshop, since its first builds
//! are most of their time.

use fledgling_end_to_end::{Desktop, program};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

const LIB: &str = "shop/hop/src/lib.rs";
const FROZEN_AT_20: &str = "--script run.txt --seek 20 --hitboxes";
const LOOP: &str = "eprintln!(\"looping\"); loop { std::thread::park() }";

struct Learner {
    desktop: Desktop,
    tool: String,
}

#[test]
#[ignore = "needs Xvfb and xdotool, and builds a workshop"]
fn a_learner_changes_games_while_they_run() {
    let mut learner = Learner::new();
    learner.learn("new hop");
    learner.write("shop/hop/assets/sky.txt", "2b2140");
    let sky = "u32::from_str_radix(include_str!(\"../assets/sky.txt\"), 16).unwrap_or(NIGHT)";
    learner.replace(LIB, "canvas, NIGHT", &format!("canvas, {sky}"));
    let script = "live\nhold right 1-10\nhold down 11-30";
    learner.desktop.sandbox.write("run.txt", script);
    // The first builds come before anything is waited for.
    learner.learn("run hop -- --headless");
    let mut cargo = fledgling_learn::cargo();
    cargo
        .args(["test", "--quiet", "--no-run"])
        .env_remove("CARGO_TARGET_DIR");
    assert!(
        cargo
            .current_dir(learner.path("shop/hop"))
            .status()
            .unwrap()
            .success()
    );

    each_save_shows_the_same_tick(&mut learner);
    each_mishap_is_named(&mut learner);
    every_way_to_quit_leaves_no_process(&mut learner);
    the_terminal_is_left_as_it_was(&mut learner);
    what_stops_a_window_from_opening_is_explained(&learner);
    a_bird_that_has_fallen_through_the_ground_comes_to_stand_on_it(&mut learner);
}

impl Learner {
    /// In a new workshop. Only its builds are kept from one test run to the next.
    fn new() -> Self {
        let mut desktop = Desktop::with_screen(800, 700);
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reload");
        _ = fs::rename(kept.join("shop/target"), kept.join("builds"));
        _ = fs::remove_dir_all(kept.join("shop"));
        fs::create_dir_all(kept.join("shop")).unwrap();
        symlink(kept.join("shop"), desktop.sandbox.path("shop")).unwrap();
        // cargo has its libraries there. A game goes by `XDG_DATA_HOME`.
        desktop.variables = vec![("HOME", std::env::var("HOME").unwrap())];
        desktop.variables.push(("FLEDGLING_LANG", "en".into()));
        desktop.has_input = true;
        let tool = program("fledgling-learn").to_str().unwrap().to_owned();
        let learner = Self { desktop, tool };
        learner.learn("start 12");
        _ = fs::rename(kept.join("builds"), kept.join("shop/target"));
        learner
    }

    fn path(&self, name: &str) -> PathBuf {
        self.desktop.sandbox.path(name)
    }

    /// With no display. Gives the exit status, and all that was printed.
    fn try_learn(&self, words: &str) -> (Option<i32>, String) {
        let flags = format!("--workshop shop {words}");
        let mut command = self.desktop.sandbox.command(&self.tool, &flags);
        command.envs(self.desktop.variables.iter().cloned());
        let output = command.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat());
        (output.status.code(), printed.unwrap())
    }

    #[track_caller]
    fn learn(&self, words: &str) {
        let (status, printed) = self.try_learn(words);
        assert_eq!(status, Some(0), "{printed}");
    }

    fn watch(&mut self, words: &str) {
        let flags = format!("--workshop shop watch {words}");
        self.desktop.open(&self.tool, &flags, "@im=none");
        self.desktop.focus(true);
    }

    fn write(&self, name: &str, text: &str) {
        // By renaming, so that the watch never sees half a file.
        self.desktop.sandbox.write("shop/saving", text);
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::rename(self.path("shop/saving"), self.path(name)).unwrap();
    }

    #[track_caller]
    fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.desktop.sandbox.read(name);
        assert!(text.contains(old), "no {old:?} in:\n{text}");
        self.write(name, &text.replacen(old, new, 1));
    }

    #[track_caller]
    fn wait_for_pixel(&self, (x, y): (i32, i32), colour: u32) {
        let what = format!("{colour:06x} at ({x}, {y})");
        let pixel = || self.desktop.screen(x + 1, y + 1).pixel(x, y) & 0xffffff;
        self.desktop.wait_for(&what, || pixel() == colour);
    }

    /// Expects the screen to be what the saved code draws with no window, down to the strip.
    #[track_caller]
    fn wait_for_picture(&self, game: &str, flags: &str, rows: i32) {
        self.learn(&format!(
            "run {game} -- --headless {flags} --screenshot expected.png"
        ));
        let expected = self.desktop.sandbox.image("expected.png");
        self.desktop.wait_for("the picture of the saved code", || {
            let screen = self.desktop.screen(expected.width(), rows);
            (0..rows).all(|y| screen.row(y) == expected.row(y))
        });
    }
}

fn each_save_shows_the_same_tick(learner: &mut Learner) {
    learner.watch(&format!("hop -- {FROZEN_AT_20}"));
    let (editor, layout) = (learner.desktop.open_editor(), learner.desktop.layout());
    // The square has gone ten ticks right and ten down, from (304, 164).
    let inside = |speed: i32| (304 + 10 * speed + 26, 164 + 10 * speed + 26);
    learner.wait_for_pixel(inside(4), 0xffd166);
    learner.desktop.wait_for_print("Its tests pass.");

    learner.replace(LIB, "SPEED: f32 = 4.0", "SPEED: f32 = 9.0");
    learner.wait_for_pixel(inside(9), 0xffd166);
    learner.desktop.wait_for_print("A test fails.");
    learner.write("shop/hop/assets/sky.txt", "204060");
    learner.wait_for_pixel((5, 100), 0x204060);
    let chapter = "shop/chapter01/src/rectangle.rs";
    let mut text = learner.desktop.sandbox.read(chapter);
    let body = fledgling_learn::locate(&text, "fill_rect").unwrap().body;
    text.insert_str(body.start + 1, "let colour = colour & 0xff00ff;");
    learner.write(chapter, &text);
    learner.wait_for_pixel(inside(9), 0xff0066);
    learner.wait_for_picture("hop", FROZEN_AT_20, 360);

    learner.replace(LIB, "= 9.0", "= nine");
    learner
        .desktop
        .wait_for_words(&["does not compile", "Frozen at tick 20"]);
    learner.desktop.wait_for_print("`nine`");
    assert_eq!(learner.desktop.layout(), layout);
    drop(editor);
    learner.desktop.focus(true);
    learner.desktop.tap("n");
    learner.desktop.wait_for_words(&["Frozen at tick 21"]);

    // Another game has been run meanwhile, which must not have cleared this one's program away.
    learner.learn("run 1 -- --headless --ticks 1");
    learner.desktop.write("r\n");
    learner.wait_for_pixel(inside(0), 0xff0066);
    learner.replace(LIB, "= nine", "= 4.0");
    let desktop = &mut learner.desktop;
    desktop.wait_for("the note to go", || !desktop.has_words("does not compile"));
    assert!(!desktop.printed().contains("another run"));
    desktop.write("q\n");
    desktop.wait_for_exit();
    desktop.wait_for_no_process();
}

fn each_mishap_is_named(learner: &mut Learner) {
    let assert_refused = |learner: &Learner, words, cause| {
        let (status, printed) = learner.try_learn(words);
        assert!(status == Some(2) && printed.contains(cause), "{printed}");
    };
    assert_refused(learner, "watch hop --seek 10", "flags go after `--`");
    assert_refused(
        learner,
        "watch hop -- --script nope.txt",
        "cannot read nope.txt",
    );

    // Until the game compiles, the last run is an earlier watch's.
    learner.replace(LIB, "const SPEED", "cost SPEED");
    let desktop = &mut learner.desktop;
    desktop.spawn(&learner.tool, "--workshop shop watch hop", "@im=none");
    desktop.wait_for_print("cost SPEED");
    desktop.write("k\n");
    desktop.wait_for_print("nothing has been played");
    desktop.write("q\n");
    desktop.wait_for_end();
    learner.replace(LIB, "cost SPEED", "const SPEED");

    learner.watch(&format!("hop -- {FROZEN_AT_20}"));
    learner.desktop.wait_for_print("Its tests pass.");
    assert_refused(learner, "watch hop", "playing in another `watch`");

    let manifest = learner.desktop.sandbox.read("shop/hop/Cargo.toml");
    learner.write("shop/hop/Cargo.toml", &format!("{manifest}rand = "));
    learner.desktop.wait_for_print("rand = ");
    learner.write("shop/hop/Cargo.toml", &manifest);
    let desktop = &mut learner.desktop;
    desktop.wait_for("the tests", || {
        desktop.printed().matches("Its tests pass.").count() > 1
    });
    fs::remove_dir_all(learner.path("shop/hop")).unwrap();
    learner.desktop.wait_for_print("your game `hop` has gone");
    learner.desktop.write("q\n");
    learner.desktop.wait_for_exit();
    learner.learn("restore");
}

fn every_way_to_quit_leaves_no_process(learner: &mut Learner) {
    let trap = format!("if tick.is_held(Key::Up) {{ {LOOP} }} else if false {{");
    learner.replace(LIB, "if tick.is_held(Key::Up) {", &trap);
    // Or the game's own test would loop too.
    fs::remove_file(learner.path("shop/hop/tests/play.rs")).unwrap();
    let ways: [fn(&mut Desktop); 6] = [
        |desktop| desktop.write("q\n"),
        |desktop| desktop.tap("Escape"),
        |desktop| desktop.close_window(),
        |desktop| desktop.signal("INT"),
        |desktop| desktop.signal("HUP"),
        |desktop| desktop.signal("KILL"),
    ];
    for quit in ways {
        learner.watch("hop");
        let desktop = &mut learner.desktop;
        desktop.tap("Up");
        desktop.wait_for_print("looping");
        assert!(desktop.watched_processes() > 0);
        quit(desktop);
        let status = desktop.wait_for_end();
        assert!(status.code().is_none_or(|code| code == 0), "{status}");
        desktop.wait_for_no_process();
    }
}

/// The watch is in the middle of reading a key when its window closes.
fn the_terminal_is_left_as_it_was(learner: &mut Learner) {
    let commands = r#"stty -g >before; "$TOOL" --workshop shop watch hop; stty -g >after"#;
    let session = format!("SHELL=/bin/sh exec script -qec '{commands}' /dev/null");
    let desktop = &mut learner.desktop;
    desktop.sandbox.write("session", session);
    desktop.variables.push(("TOOL", learner.tool.clone()));
    let ways: [fn(&mut Desktop); 2] = [|it| it.tap("Escape"), |it| it.write("\u{3}")];
    for quit in ways {
        desktop.open("/bin/sh", "session", "@im=none");
        desktop.focus(true);
        quit(desktop);
        desktop.wait_for_exit();
        desktop.wait_for_no_process();
        assert_eq!(
            desktop.sandbox.read("after"),
            desktop.sandbox.read("before")
        );
    }
}

fn what_stops_a_window_from_opening_is_explained(learner: &Learner) {
    for (words, cause, advice) in [
        ("watch hop", "there is no display", "watch hop --web"),
        ("watch hop -- --sped 3", "--sped", "refused the flags"),
    ] {
        let (status, printed) = learner.try_learn(words);
        assert_eq!(status, Some(2), "{printed}");
        assert!(
            printed.contains(cause) && printed.contains(advice),
            "{printed}"
        );
    }
}

fn a_bird_that_has_fallen_through_the_ground_comes_to_stand_on_it(learner: &mut Learner) {
    // One flap, after which the bird gets to the ground on tick 72.
    const FALLEN: &str = "--seed 3 --press 1 --seek 78";
    assert_eq!(learner.try_learn("check 12").0, Some(1));
    learner.watch(&format!("12 --play -- {FALLEN}"));
    learner.desktop.wait_for_print("Not started");
    learner.wait_for_picture("12", FALLEN, 600);
    let fallen = learner.desktop.screen(360, 600);

    let answer = |name: &str| {
        let path = fledgling_end_to_end::root().join("chapters/chapter12/src");
        fs::read_to_string(path.join(name)).unwrap()
    };
    learner.write("shop/chapter12/src/death_line.rs", &answer("death_line.rs"));
    learner.desktop.wait_for_print("Not started: step 2");
    learner.wait_for_picture("12", FALLEN, 600);
    assert!(learner.desktop.screen(360, 600) != fallen);
    let (_, trace) = learner.try_learn(&format!("run 12 -- --headless --trace {FALLEN}"));
    let last = trace.lines().rfind(|line| line.starts_with('{')).unwrap();
    let (_, top) = fledgling_end_to_end::bird(&serde_json::from_str(last).unwrap());
    assert_eq!(top, 504.0, "it stands on the ground");

    // With its window closed the watch goes on, and `r` opens another.
    learner.desktop.tap("Escape");
    learner.desktop.wait_for_no_process();
    for file in ["collision.rs", "pipe_hit.rs", "death.rs", "pause.rs"] {
        learner.write(&format!("shop/chapter12/src/{file}"), &answer(file));
    }
    let desktop = &mut learner.desktop;
    desktop.wait_for_print("Passed");
    assert_eq!(desktop.watched_processes(), 0);
    desktop.open_by("the window again", |desktop| desktop.write("r\n"));
    desktop.wait_for_words(&["Frozen at tick 78"]);
    desktop.write("n\n");
    desktop.wait_for("the window of the project that comes next", || {
        let mut search = desktop.command("xdotool");
        search.args(["search", "--name", "Fox run"]);
        search.output().unwrap().status.success()
    });
    desktop.wait_for("one window", || desktop.watched_processes() == 2);
    desktop.write("q\n");
    desktop.wait_for_exit();
    desktop.wait_for_no_process();
}
