//! From a save to the new picture, ten minutes into a run, and rewinding there.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use checks::bot;
use fledgling_end_to_end::Desktop;
use platform::{App, Key, Options, Session, Vec2};

use crate::Outcome;
use crate::cargo::{cargo, checkout, output, seconds};
use crate::saves::with_statement;
use crate::timing::{heading, median, row, row_of};
use crate::watcher::Watcher;

const TEN_MINUTES: u64 = 36_000;
/// How many edits are timed, after one that may be a cold build.
const EDITS: u32 = 15;
const PYXEL: &str = "pyxel==2.9.9";

pub fn run() -> Outcome {
    let (scratch, desktop) = (tempfile::tempdir()?, Desktop::start());
    let workshop = scratch.path().join("workshop");
    heading();

    let template = Game::new(&workshop, "square", "", "src/lib.rs", &wandering()?)?;
    let (reload, build, _) = template.measure(&desktop)?;
    row(
        "Reload the template",
        reload,
        "`cargo build` of that edit",
        build,
    );
    let pyxel = pyxel(scratch.path(), &desktop)?;
    row(
        "Reload the template",
        reload,
        "`pyxel watch` restarts an empty game",
        pyxel,
    );

    let bird = Game::new(&workshop, "bird", "--from 19", "src/scene.rs", &flight()?)?;
    let (reload, build, [frozen, rewinding]) = bird.measure(&desktop)?;
    row(
        "Reload chapter 19",
        reload,
        "`cargo build` of that edit",
        build,
    );
    let rate = |pictures: f64| format!("{pictures:.0} a second");
    let (what, baseline) = ("Pictures while chapter 19 rewinds", "While it is frozen");
    row_of(
        what,
        &rate(rewinding),
        baseline,
        &rate(frozen),
        rewinding / frozen,
    );
    Ok(())
}

fn recorder(app: App, seed: u64) -> Outcome<Session> {
    let options = Options {
        seed,
        record: true,
        ..Options::default()
    };
    Ok(Session::new(app, options)?)
}

/// Another arrow three times a second, and a mouse that moves for a fifth of the time.
fn wandering() -> Outcome<String> {
    let mut session = recorder(my_game::app(), 0)?;
    for tick in 0..TEN_MINUTES as usize {
        if tick % 20 == 0 {
            session.release_keys();
            session.key_down(Key::ARROWS[tick / 20 % 4]);
        }
        if tick % 300 < 60 {
            session.move_pointer(Vec2::new((tick % 601) as f32, (tick % 347) as f32));
        }
        session.tick(&platform::Input::NONE)?;
    }
    Ok(session.recording().to_string())
}

/// The bot's flight on the first course that it survives.
fn flight() -> Outcome<String> {
    for seed in 0..1000 {
        let mut session = recorder(chapter19::app(), seed)?;
        session.tick(&platform::Input::PRESS)?;
        while session.take_death().is_none() {
            if session.ticks() == TEN_MINUTES {
                return Ok(session.recording().to_string());
            }
            session.tick(&bot(session.report()))?;
        }
    }
    Err("the bot survives no course for ten minutes".into())
}

/// A learner's own game, with a script of ten minutes.
struct Game<'a> {
    workshop: &'a Path,
    name: &'a str,
    /// The file that has `Scene::draw`, and its first text.
    file: std::path::PathBuf,
    code: String,
}

impl<'a> Game<'a> {
    fn new(
        workshop: &'a Path,
        name: &'a str,
        from: &str,
        file: &str,
        script: &str,
    ) -> Outcome<Self> {
        output(learn(workshop, "new", name).args(from.split_whitespace()))?;
        fs::write(workshop.with_file_name(name), script)?;
        let file = workshop.join(name).join(file);
        let code = fs::read_to_string(&file)?;
        Ok(Game {
            workshop,
            name,
            file,
            code,
        })
    }

    /// Has `draw` print a word that it never has, and gives that word.
    fn save_an_edit(&self, number: u32) -> Outcome<String> {
        let word = format!("drawn-{number}.");
        let statement = format!("println!(\"{word}\");");
        fs::write(
            &self.file,
            with_statement(&self.code, "Scene::draw", &statement)?,
        )?;
        Ok(word)
    }

    fn time_builds(&self, first: u32) -> Outcome<Vec<f64>> {
        let time = |number| {
            self.save_an_edit(first + number)?;
            seconds(cargo(self.workshop).args(["build", "-p", self.name]))
        };
        Ok(Outcome::<Vec<_>>::from_iter((0..=EDITS / 2).map(time))?.split_off(1))
    }

    /// The seconds of a reload and of a bare build, and the pictures in a second, frozen and rewinding.
    fn measure(&self, desktop: &Desktop) -> Outcome<(f64, f64, [f64; 2])> {
        let mut builds = self.time_builds(100)?;
        let mut watch = learn(self.workshop, "watch", self.name);
        watch.args([
            "--",
            "--mute",
            "--seek",
            &TEN_MINUTES.to_string(),
            "--script",
        ]);
        watch.arg(self.workshop.with_file_name(self.name));
        let watch = Watcher::start(watch, desktop)?;
        watch.wait_for("Waiting for a save")?;

        let (mut reloads, mut word) = (Vec::new(), String::new());
        for number in 0..=EDITS {
            pause(number);
            word = self.save_an_edit(number)?;
            let saved = Instant::now();
            reloads.push((watch.wait_for(&word)? - saved).as_secs_f64());
            watch.wait_for("Waiting for a save")?;
        }
        let last_run = self
            .workshop
            .join(format!("target/last-runs/{}.txt", self.name));

        let window = desktop.xdotool("search --onlyvisible --name .");
        desktop.xdotool(&format!("windowfocus {}", window.trim()));
        let frozen = watch.rate_of(&word);
        desktop.xdotool("keydown F6 sleep 0.5");
        let rewinding = watch.rate_of(&word);
        desktop.xdotool("keyup F6");
        drop(watch);
        // It has run back for two or three seconds, or else something other than this was timed.
        let length = fs::read_to_string(last_run)?
            .lines()
            .next()
            .unwrap_or_default()
            .parse()?;
        if !(TEN_MINUTES - 300..TEN_MINUTES - 60).contains(&length) {
            return Err(format!("{} has ended on tick {length}", self.name).into());
        }
        builds.extend(self.time_builds(200)?);
        Ok((
            median(reloads.split_off(1)),
            median(builds),
            [frozen, rewinding],
        ))
    }
}

fn learn(workshop: &Path, command: &str, name: &str) -> Command {
    let mut learn = cargo(&checkout());
    learn
        .args(["learn", command, name, "--workshop"])
        .arg(workshop);
    learn
}

/// Spreads the saves evenly over half a second, which is how often Pyxel looks for one.
fn pause(number: u32) {
    thread::sleep(Duration::from_millis(500) + Duration::from_millis(500) * number / EDITS);
}

fn pyxel(scratch: &Path, desktop: &Desktop) -> Outcome<f64> {
    let (installed, folder) = (checkout().join("target/pyxel"), scratch.join("pyxel"));
    let install = ["-m", "pip", "install", "--upgrade", PYXEL, "--target"];
    output(Command::new("python3").args(install).arg(&installed))?;
    fs::create_dir(&folder)?;
    let save_an_edit = |number: u32| {
        let word = format!("drawn-{number}.");
        let game = format!(
            "import pyxel\npyxel.init(640, 360)\npyxel.run(lambda: None, lambda: print('{word}'))\n"
        );
        fs::write(folder.join("game.py"), game).map(|()| word)
    };
    let first = save_an_edit(100)?;
    let mut watch = Command::new("python3");
    watch
        .args(["-m", "pyxel", "watch", ".", "game.py"])
        .current_dir(&folder);
    watch
        .env("PYTHONPATH", installed)
        .env("PYTHONUNBUFFERED", "1");
    watch.env("SDL_AUDIODRIVER", "dummy");
    let watch = Watcher::start(watch, desktop)?;
    watch.wait_for(&first)?;

    let time = |number| {
        pause(number);
        let (word, saved) = (save_an_edit(number)?, Instant::now());
        Outcome::Ok((watch.wait_for(&word)? - saved).as_secs_f64())
    };
    Ok(median(Outcome::from_iter((1..=EDITS).map(time))?))
}
