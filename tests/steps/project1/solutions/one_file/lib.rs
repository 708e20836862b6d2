//! Project 1. The checks call only `app`: all the rest is yours to change.

use platform::{App, Canvas, Game, Input, Rect, Report, TextStyle, draw_text};

const SIZE: f32 = 48.0;
const NIGHT: u32 = 0x1b1035;
const GLOW: u32 = 0x9dff5c;
const PLACES: [(f32, f32); 5] = [
    (40.0, 440.0),
    (270.0, 120.0),
    (60.0, 140.0),
    (250.0, 400.0),
    (156.0, 200.0),
];

struct Scene {
    x: f32,
    y: f32,
    right: bool,
    down: bool,
    speed: f32,
    score: u32,
    ticks_left: u32,
    caught: bool,
    missed: bool,
    time_up: bool,
}

fn paint(canvas: &mut Canvas, x: f32, y: f32, w: f32, h: f32, colour: u32) {
    let (cw, ch) = (canvas.width as i32, canvas.height as i32);
    let (x, y) = (x.floor() as i32, y.floor() as i32);
    for row in y.max(0)..(y + h as i32).min(ch) {
        for col in x.max(0)..(x + w as i32).min(cw) {
            canvas.pixels[(row * cw + col) as usize] = colour;
        }
    }
}

fn fly(at: &mut f32, forward: &mut bool, speed: f32, low: f32, high: f32) {
    *at += if *forward { speed } else { -speed };
    if *at < low || *at > high {
        *at = at.clamp(low, high);
        *forward = !*forward;
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.caught = false;
        self.missed = false;
        self.time_up = false;
        if self.ticks_left == 0 {
            return;
        }
        if let Some(click) = input.click {
            if click.x >= self.x
                && click.x < self.x + SIZE
                && click.y >= self.y
                && click.y < self.y + SIZE
            {
                (self.x, self.y) = PLACES[self.score as usize % 5];
                self.score += 1;
                self.speed += 0.25;
                self.caught = true;
            } else {
                self.ticks_left = self.ticks_left.saturating_sub(60);
                self.missed = true;
            }
        }
        fly(&mut self.x, &mut self.right, self.speed, 0.0, 312.0);
        fly(&mut self.y, &mut self.down, self.speed, 80.0, 512.0);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.time_up = self.ticks_left == 0;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(NIGHT);
        paint(canvas, self.x, self.y, SIZE, SIZE, GLOW);
        draw_text(canvas, self.score, 12, 20, TextStyle::left(3));
        paint(
            canvas,
            0.0,
            600.0,
            self.ticks_left as f32 * 0.3,
            16.0,
            0xff6fa5,
        );
        if self.ticks_left == 0 {
            draw_text(canvas, "Time is up", 180, 300, TextStyle::centred(3));
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("firefly", Rect::new(self.x, self.y, SIZE, SIZE));
        report.value("score", self.score);
        report.value("ticks_left", self.ticks_left);
        if self.caught {
            report.event("caught");
        }
        if self.missed {
            report.event("missed");
        }
        if self.time_up {
            report.event("time_up");
        }
    }
}

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Firefly", |_setup| {
        Ok(Scene {
            x: 156.0,
            y: 200.0,
            right: true,
            down: true,
            speed: 2.0,
            score: 0,
            ticks_left: 1200,
            caught: false,
            missed: false,
            time_up: false,
        })
    })
    .timestep(chapter04::FixedStep::new)
}
