//! Four pretend displays run the same game for four seconds, each through a `FixedStep`.
//!
//! `cargo run -p chapter04 --example race`

use std::ops::Range;
use std::process::ExitCode;
use std::time::Duration;

use chapter01::{GOLD, INK, SKY, clear, fill_rect, sketch_bird};
use chapter04::FixedStep;
use platform::{
    App, Canvas, Game, Input, Report, Result, Setup, TextStyle, Timestep, Vec2, draw_text,
};

/// The race's length, in sixtieths of a second.
const LENGTH: u32 = 240;
/// The last display shows no frame during this time.
const STALL: Range<Duration> = Duration::from_millis(2001)..Duration::from_millis(3500);
/// Where a bird's beak is before its first tick. Each tick moves it one pixel.
const START_X: i32 = 48;

/// How often the pretend player has pressed by `time`: every 190 ms, ten times.
fn presses_by(time: Duration) -> u128 {
    (time.as_millis() / 190).min(10)
}

/// A game that only counts what reaches it.
#[derive(Default)]
struct Counter {
    ticks: i32,
    presses: u32,
}

impl Game for Counter {
    fn tick(&mut self, input: &Input) {
        self.ticks += 1;
        self.presses += u32::from(input.pressed);
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, _report: &mut Report) {}
}

/// One pretend display, and the game that runs on it.
#[derive(Default)]
struct Lane {
    hertz: u32,
    stalls: bool,
    timestep: FixedStep,
    game: Counter,
    frames: u32,
    last_frame: Duration,
    /// The tick count at each frame that was shown.
    trail: Vec<i32>,
}

impl Lane {
    fn new(hertz: u32, stalls: bool) -> Lane {
        Lane {
            hertz,
            stalls,
            ..Lane::default()
        }
    }

    /// Runs every frame that this display has in its first `sixtieths` of a second.
    fn run_until(&mut self, sixtieths: u32) {
        while self.frames < sixtieths * self.hertz / 60 {
            self.frames += 1;
            let now = Duration::from_secs(self.frames.into()) / self.hertz;
            if self.stalls && STALL.contains(&now) {
                continue;
            }
            let input = Input::new(presses_by(now) > presses_by(self.last_frame), None);
            let elapsed = now - self.last_frame;
            self.timestep.frame(&mut self.game, &input, elapsed);
            self.last_frame = now;
            self.trail.push(self.game.ticks);
        }
    }

    fn draw(&self, canvas: &mut Canvas, y: i32) {
        let stall = if self.stalls { " with a stall" } else { "" };
        let name = format_args!("{} Hz{stall}", self.hertz);
        draw_text(canvas, name, 16, y, TextStyle::left(2).colour(GOLD));
        let Counter { ticks, presses } = self.game;
        let counts = format_args!("{ticks} ticks, {presses} presses");
        draw_text(canvas, counts, 16, y + 22, TextStyle::left(2));

        let beak = Vec2::new((START_X + ticks) as f32, y as f32 + 58.0);
        sketch_bird(canvas, beak - Vec2::new(32.0, 12.0));
        for ticks in &self.trail {
            fill_rect(canvas, START_X + ticks - 1, y + 74, 1, 6, INK);
        }
        fill_rect(canvas, START_X + LENGTH as i32, y + 44, 2, 36, INK);
    }
}

struct Race {
    lanes: [Lane; 4],
    sixtieths: u32,
}

impl Race {
    fn new(_setup: Setup) -> Result<Race> {
        let displays = [(30, false), (60, false), (144, false), (60, true)];
        Ok(Race {
            lanes: displays.map(|(hertz, stalls)| Lane::new(hertz, stalls)),
            sixtieths: 0,
        })
    }
}

impl Game for Race {
    fn tick(&mut self, _input: &Input) {
        self.sixtieths = (self.sixtieths + 1).min(LENGTH);
        for lane in &mut self.lanes {
            lane.run_until(self.sixtieths);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, SKY);
        for (lane, y) in self.lanes.iter().zip([16, 120, 224, 328]) {
            lane.draw(canvas, y);
        }
        let style = TextStyle::centred(2);
        let seconds = self.sixtieths as f32 / 60.0;
        draw_text(
            canvas,
            format_args!("{seconds:.1} seconds"),
            180,
            480,
            style,
        );
        draw_text(canvas, "Enter runs it again", 180, 510, style);
    }

    fn inspect(&self, _report: &mut Report) {}
}

fn main() -> ExitCode {
    platform::run(App::new("Chapter 04: a race of displays", Race::new))
}
