//! A landscape game with held keys and a pointer, for the tests to play.
//!
//! The arrows move a square, Space makes it jump to the pointer, and three coins win.
//! `CHASE_SIZE=160x144` plays it at another size, and `CHASE_PLAIN=1` without the debugging strip.
//! `CHASE_THREAD=1` starts a thread first. `CHASE_CURIOUS=1` asks for input that it has not listed.

use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Rect, Report, Setup, Start, Tick, Vec2};
use platform::{TextStyle, draw_text};
use std::process::ExitCode;

const SIDE: f32 = 16.0;
/// Pixels a tick.
const SPEED: f32 = 2.0;
const COINS: u32 = 3;

struct Chase {
    world: Vec2,
    position: Vec2,
    pointer: Option<Vec2>,
    score: u32,
    best: u32,
    jumped: bool,
    is_curious: bool,
}

impl Chase {
    fn square(&self) -> Rect {
        Rect::at(self.position, Vec2::new(SIDE, SIDE))
    }

    /// The coins stand in a row across the middle, and show one at a time.
    fn coin(&self) -> Option<Rect> {
        let x = self.world.x * (self.score + 1) as f32 / (COINS + 1) as f32;
        (self.score < COINS).then(|| Rect::new(x, self.world.y / 2.0, SIDE / 2.0, SIDE / 2.0))
    }
}

impl Game for Chase {
    fn on_tick(&mut self, tick: &mut Tick) {
        let held = |key| f32::from(tick.is_held(key));
        let x = held(Key::Right) - held(Key::Left);
        let y = held(Key::Down) - held(Key::Up);
        self.position += Vec2::new(x, y) * SPEED;

        if self.is_curious {
            self.score += u32::from(tick.is_held(Key::L) || !tick.typed().is_empty());
        }
        self.pointer = tick.pointer();
        self.jumped = tick.went_down(Key::Space);
        if self.jumped {
            self.position = self.pointer.unwrap_or(self.position);
        }
        self.position.x = self.position.x.clamp(0.0, self.world.x - SIDE);
        self.position.y = self.position.y.clamp(0.0, self.world.y - SIDE);

        let is_near = |coin: Rect| (coin.centre() - self.square().centre()).length() < SIDE;
        self.score += u32::from(self.coin().is_some_and(is_near));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(0x3f7fd9);
        if let Some(coin) = self.coin() {
            fill(canvas, coin, 0xffd166);
        }
        fill(canvas, self.square(), 0xfff6e0);
        if let Some(point) = self.pointer {
            fill(canvas, Rect::at(point, Vec2::new(3.0, 3.0)), 0x2b2140);
        }
        let score = format_args!("{}/{COINS}", self.score);
        draw_text(canvas, score, canvas.width - 3, 2, TextStyle::right(1));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("square", self.square());
        if let Some(coin) = self.coin() {
            report.rect("coin", coin);
        }
        if let Some(point) = self.pointer {
            report.value("pointer_x", point.x);
            report.value("pointer_y", point.y);
        }
        if self.jumped {
            report.event("jumped");
        }
        report.value("score", self.score);
        report.value("best", self.best);
    }
}

fn fill(canvas: &mut Canvas, rect: Rect, colour: u32) {
    let (left, top) = rect.position().to_pixel();
    let (right, bottom) = (rect.position() + rect.size()).to_pixel();
    let columns = left.clamp(0, canvas.width) as usize..right.clamp(0, canvas.width) as usize;
    for y in top.max(0)..bottom.min(canvas.height) {
        canvas.row_mut(y)[columns.clone()].fill(colour);
    }
}

fn main() -> ExitCode {
    let size = std::env::var("CHASE_SIZE").unwrap_or_else(|_| "640x360".to_owned());
    let Some((Ok(width), Ok(height))) = size.split_once('x').map(|(w, h)| (w.parse(), h.parse()))
    else {
        eprintln!("error: CHASE_SIZE should look like 160x144, not `{size}`");
        return ExitCode::from(2);
    };
    let new_game = move |setup: Setup| {
        Ok(Chase {
            world: Vec2::new(width as f32, height as f32),
            position: Vec2::new(SIDE, SIDE),
            pointer: None,
            score: 0,
            best: setup.best,
            jumped: false,
            is_curious: std::env::var_os("CHASE_CURIOUS").is_some(),
        })
    };
    let app = App::new("Chase", new_game)
        .timestep(FixedStep::new)
        .size(width, height)
        .keys(Key::ALL)
        .start(Start::OnPress)
        .prompt("Move with the arrows, and catch three coins")
        .keep_best_score()
        .debug_strip(std::env::var_os("CHASE_PLAIN").is_none());
    if std::env::var_os("CHASE_THREAD").is_some() {
        std::thread::spawn(|| std::thread::sleep(std::time::Duration::MAX));
    }
    platform::run(app)
}
