//! A game small enough to work out in the head.

use fledgling_platform::*;
use std::time::Duration;

/// The toy dies on this tick of its life.
pub const LIFE: u32 = 100;

/// Scores a point for each press, moves to each click, and asks for a restart at a press after death.
pub struct Toy {
    setup: Setup,
    age: u32,
    score: u32,
    position: Vec2,
    done: bool,
}

impl Toy {
    pub fn new(setup: Setup) -> Result<Self> {
        Ok(Self {
            setup,
            age: 0,
            score: 0,
            position: Vec2::ZERO,
            done: false,
        })
    }
}

impl Game for Toy {
    fn tick(&mut self, input: &Input) {
        self.setup.title_screen &= !input.pressed;
        if self.setup.title_screen {
            self.position.x += 1.0;
            return;
        }
        if self.age == 0 {
            self.position = Vec2::ZERO;
        }
        self.age += 1;
        if self.age <= LIFE {
            self.score += u32::from(input.pressed);
            self.position = input.click.unwrap_or(self.position);
        } else {
            self.done |= input.pressed;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(0x123456);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("toy", Rect::at(self.position, Vec2::new(10.0, 10.0)));
        report.value("age", self.age);
        report.value("score", self.score);
        report.value("best", self.setup.best);
        report.value("seed", self.setup.seed as f64);
        if self.age == LIFE {
            report.event("died:age");
        }
    }

    fn wants_restart(&self) -> bool {
        self.done
    }
}

/// Sixty ticks a second, with each press held for the next tick.
#[derive(Default)]
pub struct Sixty {
    time: Duration,
    ticks: u128,
    held: Input,
}

impl Timestep for Sixty {
    fn frame(&mut self, game: &mut dyn Game, input: &Input, elapsed: Duration) {
        if input.pressed {
            self.held = *input;
        }
        self.time += elapsed;
        while self.ticks < self.time.as_nanos() * 60 / 1_000_000_000 {
            self.ticks += 1;
            game.tick(&std::mem::take(&mut self.held));
        }
    }
}

pub fn app(start: Start) -> App {
    App::new("Toy", Toy::new)
        .timestep(Sixty::default)
        .start(start)
        .keep_best_score()
}

/// A game that only ever reports the same things.
pub struct Statue(pub fn(&mut Report));

impl Game for Statue {
    fn tick(&mut self, _input: &Input) {}

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        (self.0)(report);
    }
}

pub fn statue(inspect: fn(&mut Report)) -> Session {
    let app = App::new("Statue", move |_| Ok(Statue(inspect)));
    Session::new(
        app,
        Options {
            trace: true,
            ..Options::default()
        },
    )
    .unwrap()
}
