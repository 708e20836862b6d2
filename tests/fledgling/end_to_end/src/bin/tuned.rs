//! A square that Right moves, for the tests of reloading and rewinding.
//!
//! The name that it is started by stands in for its code, so that a test needs no compiler:
//! `speed-3+panic-40` moves 3 pixels a tick, and panics on tick 40. See [`Code::at`] for the rest.

use chapter01::{clear, fill_rect};
use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Rect, Report, Tick};
use std::collections::HashSet;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

#[derive(Clone)]
struct Code(String);

impl Code {
    /// The number that follows `word` in the name.
    fn at(&self, word: &str) -> Option<i32> {
        let parts = self.0.split('+').filter_map(|part| part.split_once('-'));
        let mut numbers = parts.filter(|(name, _)| *name == word);
        numbers.next()?.1.parse().ok()
    }
}

struct Tuned {
    code: Code,
    ticks: i32,
    x: i32,
    taps: u32,
    best: u32,
    /// What a game must not depend on.
    chance: u32,
}

fn recurse(depth: u64) -> u64 {
    match black_box(true) {
        true => black_box(recurse(black_box([depth + 1; 64])[0])) + 1,
        false => depth,
    }
}

fn loop_for_ever() {
    eprintln!("looping");
    loop {
        std::thread::park();
    }
}

impl Game for Tuned {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        self.x += i32::from(tick.is_held(Key::Right)) * self.code.at("speed").unwrap_or(2);
        self.taps += u32::from(tick.went_down(Key::Right));
        tick.sound().fill(self.x as i16);

        let is_time = |word| self.code.at(word) == Some(self.ticks);
        assert!(!is_time("panic"), "a bad tick");
        if is_time("print") {
            println!("x is {}", self.x);
        } else if is_time("overflow") {
            recurse(0);
        } else if is_time("loop") {
            loop_for_ever();
        } else if is_time("clock") {
            self.chance = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u32;
        } else if is_time("hash") {
            let set = HashSet::<u32>::from_iter(0..50);
            self.chance = (set.iter()).fold(0, |sum, &it| sum.wrapping_mul(31).wrapping_add(it));
        }
        if let Some(milliseconds) = self.code.at("slow") {
            std::thread::sleep(Duration::from_millis(milliseconds as u64));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        assert!(self.code.at("draw") != Some(self.ticks), "a bad picture");
        clear(canvas, 0x3f7fd9);
        fill_rect(canvas, self.x, canvas.height / 2, 16, 16, 0xe04040);
        // For a test to read.
        canvas.row_mut(canvas.height / 2)[0] = self.ticks as u32;
    }

    fn inspect(&self, report: &mut Report) {
        let middle = self.code.at("height").unwrap_or(360) / 2;
        let square = Rect::new(self.x as f32, middle as f32, 16.0, 16.0);
        report.rect("square", square);
        report.value("score", self.taps);
        report.value("best", self.best);
        if self.chance > 0 {
            report.value("chance", self.chance);
        }
    }

    fn wants_restart(&self) -> bool {
        self.code.at("end") == Some(self.ticks)
    }
}

fn main() -> std::process::ExitCode {
    let path = std::env::args().next().unwrap_or_default();
    let name = Path::new(&path).file_stem().unwrap_or_default();
    let code = Code(name.to_string_lossy().into_owned());
    assert!(code.at("main").is_none(), "a bad main");
    if code.at("loop") == Some(0) {
        loop_for_ever();
    }
    let (width, height) = (code.at("width"), code.at("height"));
    let has_strip = code.at("strip") != Some(0);
    let app = App::new("Tuned", move |setup| {
        assert!(code.at("panic") != Some(0), "a bad start");
        Ok(Tuned {
            code: code.clone(),
            ticks: 0,
            x: 10,
            taps: 0,
            best: setup.best,
            chance: 0,
        })
    });
    let app = app.size(width.unwrap_or(640), height.unwrap_or(360));
    let app = app.timestep(FixedStep::new).keys(Key::ARROWS);
    platform::run(app.debug_strip(has_strip).keep_best_score().sound())
}
