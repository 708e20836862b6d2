//! A frame of chapter 22, against the same in a far larger map, and against pygame-ce.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use chapter01::clear;
use chapter22::{FRAMING, Map, Scene};
use platform::{App, Canvas, Key, Options, Script, Session, TextStyle, draw_text};

use crate::Outcome;
use crate::cargo::{checkout, output};
use crate::timing::{heading, median, row, timed};

const PYGAME: &str = "pygame-ce==2.5.9";
const ROUNDS: usize = 9;
/// In each round, the route is flown this many times in each way.
const FLIGHTS: usize = 5;

/// Along the wood and back, from the treetops to the ground.
const ROUTE: &str = "hold right 1-600\nhold down 60-200\nhold up 240-330\nhold down 380-620\n\
                     hold left 640-900\nhold up 640-760\nhold down 800-900";
const TICKS: u64 = 900;
/// The tick of the route on which the chick turns to the left.
const TURN: u64 = 640;
/// What `tiles.py` takes for clear.
const CLEAR: u32 = 0xff_00_ff;

pub fn run() -> Outcome {
    let assets = checkout().join("chapters/chapter22/assets");
    // With no signpost, the game never ends.
    let level = fs::read_to_string(assets.join("level.txt"))?.replace('F', ".");
    // The route is in the first copy. With more beyond it, the camera meets the same edges in both.
    let (small, large) = (repeated(&level, 2), repeated(&level, 20));
    let (mut in_small, mut in_large) = (session(&small)?, session(&large)?);
    for tick in 1..=TICKS {
        in_small.run_to(tick)?;
        in_large.run_to(tick)?;
        // The count of berries differs, and so the words at the top.
        let below_words = |session: &Session| {
            session
                .picture()
                .pixels
                .split_off(20 * FRAMING.picture.x as usize)
        };
        if below_words(&in_small) != below_words(&in_large) {
            return Err(format!("the two maps look different on tick {tick}").into());
        }
    }

    let scratch = tempfile::tempdir()?;
    let pygame = Pygame::new(scratch.path(), &assets, &level)?;
    let mut times: [Vec<f64>; 5] = Default::default();
    for _ in 0..ROUNDS {
        for (map, times) in [&level, &small, &large].into_iter().zip(&mut times) {
            times.push(frame_time(map)?);
        }
        times[3].push(pygame.frame_time("colour-key")?);
        times[4].push(pygame.frame_time("alpha")?);
    }
    let [ours, small, large, keyed, alpha] = times.map(median);
    let what = "Tick and draw, chapter 22";
    heading();
    row(
        &format!("{what}, 100 times the tiles"),
        large,
        "The smaller map",
        small,
    );
    row(what, ours, "pygame-ce draws it, with colour keys", keyed);
    row(what, ours, "pygame-ce draws it, with alpha", alpha);
    Ok(())
}

/// `level`, this many times across and down, with only its first start.
fn repeated(level: &str, times: usize) -> String {
    let rows: String = level.lines().map(|row| row.repeat(times) + "\n").collect();
    let all = rows.repeat(times).replacen('@', "S", 1);
    all.replace('@', ".").replace('S', "@")
}

fn session(map: &str) -> Outcome<Session> {
    let map = map.to_string();
    let scene = move |_| Scene::with_map(Map::parse("the map", &map, "#=@*")?);
    let app = App::new("Tiles", scene)
        .size(FRAMING.picture.x as i32, FRAMING.picture.y as i32)
        .keys(&[Key::Left, Key::Right, Key::Up, Key::Down]);
    let options = Options::scripted(0, Script::parse(ROUTE)?);
    Ok(Session::new(app, options)?)
}

/// Seconds for the average tick and draw of the route. Each counts at its quickest of
/// several flights, which leaves out the moments when another program had the processor.
fn frame_time(map: &str) -> Outcome<f64> {
    let mut quickest = vec![f64::INFINITY; TICKS as usize];
    for _ in 0..FLIGHTS {
        let mut session = session(map)?;
        let mut canvas = session.picture();
        for (tick, quickest) in (1..).zip(&mut quickest) {
            let (time, played) = timed(|| {
                let played = session.run_to(tick);
                session.draw(black_box(&mut canvas));
                played
            });
            played?;
            *quickest = quickest.min(time);
        }
    }
    Ok(quickest.iter().sum::<f64>() / TICKS as f64)
}

/// `tiles.py`, with a folder that tells it what to draw.
struct Pygame<'a> {
    folder: &'a Path,
    assets: &'a Path,
}

impl<'a> Pygame<'a> {
    /// Installs pygame-ce, and writes down each tick of the route, with its picture.
    fn new(folder: &'a Path, assets: &'a Path, level: &str) -> Outcome<Self> {
        let install = ["-m", "pip", "install", "--upgrade", PYGAME, "--target"];
        let installed = checkout().join("target/pygame");
        output(Command::new("python3").args(install).arg(installed))?;

        let (mut session, mut ticks) = (session(level)?, String::new());
        for tick in 1..=TICKS {
            session.run_to(tick)?;
            let report = session.report();
            let camera = report.camera_position().ok_or("no camera is reported")?;
            let chick = report.rects("chick").next().ok_or("no chick is reported")?;
            let (left, top, flipped) = (camera.x, camera.y, u8::from(tick >= TURN));
            let (x, y) = (f64::from(chick.x), f64::from(chick.y));
            ticks += &format!("{tick} {left} {top} {x} {y} {flipped}\n");
            let picture = session.picture().to_png()?;
            fs::write(folder.join(format!("tick{tick}.png")), picture)?;
        }
        fs::write(folder.join("ticks.txt"), ticks)?;
        fs::write(folder.join("level.txt"), level)?;

        // pygame has not got the font, so it is given each count as a picture.
        let total = level.matches('*').count();
        for count in 0..=total {
            let mut words = Canvas::new(80, 20);
            clear(&mut words, CLEAR);
            let text = format_args!("{count} of {total}");
            draw_text(&mut words, text, 22, 6, TextStyle::left(1));
            fs::write(folder.join(format!("count{count}.png")), words.to_png()?)?;
        }

        let pygame = Pygame { folder, assets };
        pygame.run("colour-key", "compare")?;
        pygame.run("alpha", "compare")?;
        Ok(pygame)
    }

    fn frame_time(&self, surfaces: &str) -> Outcome<f64> {
        Ok(self.run(surfaces, &FLIGHTS.to_string())?.trim().parse()?)
    }

    fn run(&self, surfaces: &str, task: &str) -> Outcome<String> {
        let mut python = Command::new("python3");
        python.arg(checkout().join("tests/fledgling/benchmarks/src/tiles.py"));
        python.arg(self.assets).args([surfaces, task]);
        python.env("PYTHONPATH", checkout().join("target/pygame"));
        python.env("SDL_VIDEODRIVER", "dummy");
        python.env("PYGAME_HIDE_SUPPORT_PROMPT", "1");
        output(python.current_dir(self.folder))
    }
}
