//! Project 3: a brick-breaker, all in one file.

use chapter04::FixedStep;
use chapter10::Generator;
use platform::{
    App, Canvas, Game, Key, Rect, Report, SAMPLE_RATE, Setup, Start, TextStyle, Tick, Vec2,
    draw_text,
};
use rand::{RngExt, SeedableRng};

const SKY: u32 = 0x1a1028;
const ROWS: [u32; 4] = [0xe0607e, 0xe8a050, 0x70c890, 0x60a0e8];

struct Chip {
    at: Vec2,
    velocity: Vec2,
    life: u32,
}

struct Beep {
    pitch: f32,
    age: u32,
    length: u32,
}

struct Scene {
    paddle: Rect,
    ball: Rect,
    velocity: Vec2,
    resting: bool,
    bricks: Vec<Rect>,
    score: u32,
    streak: u32,
    lives: u32,
    best: u32,
    star: Option<Rect>,
    wide_left: u32,
    ended: bool,
    since_end: u32,
    again: bool,
    events: Vec<&'static str>,
    broken_now: Vec<Vec2>,
    chips: Vec<Chip>,
    beeps: Vec<Beep>,
    generator: Generator,
}

fn overlaps(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// When a moving span starts and stops overlapping a still one.
fn span(low: f32, high: f32, speed: f32, from: f32, to: f32) -> Option<(f32, f32)> {
    if speed == 0.0 {
        return (low < to && from < high).then_some((f32::NEG_INFINITY, f32::INFINITY));
    }
    let (a, b) = ((from - high) / speed, (to - low) / speed);
    Some((a.min(b), a.max(b)))
}

/// When the ball meets a solid, and whether it is on the x axis.
fn meet(ball: Rect, v: Vec2, solid: Rect) -> Option<(f32, bool)> {
    let x = span(ball.x, ball.right(), v.x, solid.x, solid.right())?;
    let y = span(ball.y, ball.bottom(), v.y, solid.y, solid.bottom())?;
    let (enter, leave) = (x.0.max(y.0), x.1.min(y.1));
    (enter < leave && enter > -0.001 && leave > 0.0).then_some((enter.max(0.0), x.0 > y.0))
}

fn fill(canvas: &mut Canvas, rect: Rect, colour: u32) {
    let (x, y) = rect.position().to_pixel();
    for row in y.max(0)..(y + rect.height as i32).min(360) {
        for column in x.max(0)..(x + rect.width as i32).min(640) {
            canvas.pixels[(row * 640 + column) as usize] = colour;
        }
    }
}

fn walls() -> [Rect; 3] {
    [
        Rect::new(-100.0, -100.0, 116.0, 1000.0),
        Rect::new(624.0, -100.0, 116.0, 1000.0),
        Rect::new(-100.0, -100.0, 840.0, 130.0),
    ]
}

impl Scene {
    fn new(setup: Setup) -> Scene {
        Scene {
            paddle: Rect::new(280.0, 330.0, 80.0, 12.0),
            ball: Rect::new(315.0, 319.0, 10.0, 10.0),
            velocity: Vec2::ZERO,
            resting: true,
            bricks: (0..40)
                .map(|i| {
                    Rect::new(
                        (80 + i % 10 * 48) as f32,
                        (70 + i / 10 * 20) as f32,
                        48.0,
                        20.0,
                    )
                })
                .collect(),
            score: 0,
            streak: 0,
            lives: 3,
            best: setup.best,
            star: None,
            wide_left: 0,
            ended: false,
            since_end: 0,
            again: false,
            events: vec![],
            broken_now: vec![],
            chips: vec![],
            beeps: vec![],
            generator: Generator::seed_from_u64(setup.seed),
        }
    }

    fn launch(&mut self, lean: f32) {
        let speed = (5 + (40 - self.bricks.len()) / 15) as f32;
        let way = Vec2::new(1.5 * lean, -1.0);
        self.velocity = way * (speed / way.length());
        self.resting = false;
        self.streak = 0;
    }

    fn rest(&mut self) {
        self.resting = true;
        self.velocity = Vec2::ZERO;
        self.ball.x = self.paddle.centre().x - 5.0;
        self.ball.y = 319.0;
    }

    fn fly(&mut self) {
        let mut left = 1.0;
        for _ in 0..8 {
            let mut first: Option<(f32, bool, usize)> = None;
            for (i, &solid) in walls().iter().chain(&self.bricks).enumerate() {
                if let Some((time, on_x)) = meet(self.ball, self.velocity, solid) {
                    if time <= left && first.is_none_or(|f| time < f.0) {
                        first = Some((time, on_x, i));
                    }
                }
            }
            let time = first.map_or(left, |f| f.0);
            self.ball.x += self.velocity.x * time;
            self.ball.y += self.velocity.y * time;
            left -= time;
            let Some((_, on_x, i)) = first else { return };
            if on_x {
                self.velocity.x *= -1.0;
            } else {
                self.velocity.y *= -1.0;
            }
            if i < 3 {
                self.events.push("bounced");
                continue;
            }
            let middle = self.bricks.remove(i - 3).centre();
            self.streak += 1;
            self.score += self.streak;
            self.events.push("broke");
            self.broken_now.push(middle);
            if self.star.is_none() && self.generator.random_range(0..4) == 0 {
                self.star = Some(Rect::new(middle.x - 8.0, middle.y - 8.0, 16.0, 16.0));
            }
        }
    }

    fn play(&mut self, tick: &Tick) {
        let width = if self.wide_left > 0 { 120.0 } else { 80.0 };
        self.wide_left = self.wide_left.saturating_sub(1);
        let mut x = self.paddle.centre().x - width / 2.0;
        if tick.is_held(Key::Left) {
            x -= 8.0;
        }
        if tick.is_held(Key::Right) {
            x += 8.0;
        }
        self.paddle = Rect::new(x.clamp(16.0, 624.0 - width), 330.0, width, 12.0);

        if let Some(mut star) = self.star.take() {
            star.y += 2.0;
            if overlaps(star, self.paddle) {
                self.events.push("caught");
                self.wide_left = 360;
            } else if star.y <= 360.0 {
                self.star = Some(star);
            }
        }

        if self.resting {
            self.rest();
            if tick.input().pressed {
                self.launch(if tick.is_held(Key::Left) { -0.5 } else { 0.5 });
                self.events.push("served");
            }
        }
        self.fly();
        if self.velocity.y > 0.0 && overlaps(self.ball, self.paddle) {
            let lean = (self.ball.centre().x - self.paddle.centre().x) / (width / 2.0);
            self.launch(lean.clamp(-1.0, 1.0));
            self.events.push("returned");
        }
        if self.ball.y > 360.0 {
            self.lives -= 1;
            self.events.push("lost");
            self.rest();
            if self.lives == 0 {
                self.events.push("died:fell");
                self.ended = true;
            }
        }
        if self.bricks.is_empty() {
            self.events.push("won");
            self.ended = true;
        }
    }

    fn effects(&mut self, tick: &mut Tick) {
        for chip in &mut self.chips {
            chip.at += chip.velocity;
            chip.velocity.y += 0.1;
            chip.life -= 1;
        }
        self.chips.retain(|chip| chip.life > 0);
        for at in self.broken_now.drain(..) {
            for i in 0..12 {
                let angle = i as f32 * 0.52;
                let velocity = Vec2::new(angle.cos(), angle.sin()) * 2.0;
                self.chips.push(Chip {
                    at,
                    velocity,
                    life: 24,
                });
            }
        }
        for &event in &self.events {
            let (pitch, seconds) = match event {
                "served" => (440.0, 0.1),
                "bounced" => (300.0, 0.06),
                "broke" => (700.0, 0.12),
                "returned" => (380.0, 0.1),
                "caught" => (990.0, 0.3),
                "lost" => (150.0, 0.6),
                "won" => (880.0, 1.5),
                _ => (90.0, 1.5),
            };
            let length = (seconds * SAMPLE_RATE as f32) as u32;
            self.beeps.push(Beep {
                pitch,
                age: 0,
                length,
            });
        }
        for sample in tick.sound() {
            let mut total = 0.0;
            for beep in self.beeps.iter_mut().filter(|b| b.age < b.length) {
                let phase = beep.age as f32 * beep.pitch / SAMPLE_RATE as f32;
                let gain = 1.0 - beep.age as f32 / beep.length as f32;
                total += (phase * std::f32::consts::TAU).sin() * gain * 5000.0;
                beep.age += 1;
            }
            *sample = total as i16;
        }
        self.beeps.retain(|beep| beep.age < beep.length);
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        if self.ended {
            self.since_end += 1;
            self.again |= self.since_end > 60 && tick.input().pressed;
        } else {
            self.play(tick);
        }
        self.effects(tick);
    }

    fn wants_restart(&self) -> bool {
        self.again
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(SKY);
        for wall in walls() {
            fill(canvas, wall, 0x403858);
        }
        for brick in &self.bricks {
            let colour = ROWS[(brick.y as usize - 70) / 20];
            fill(
                canvas,
                Rect::new(brick.x + 1.0, brick.y + 1.0, 46.0, 18.0),
                colour,
            );
        }
        for chip in &self.chips {
            fill(canvas, Rect::at(chip.at, Vec2::new(3.0, 3.0)), 0xc0e0ff);
        }
        fill(canvas, self.paddle, 0x40e0d0);
        if let Some(star) = self.star {
            fill(canvas, star, 0xffe040);
        }
        fill(canvas, self.ball, 0xffffff);
        draw_text(canvas, self.score, 20, 5, TextStyle::left(2));
        draw_text(
            canvas,
            format_args!("lives {}", self.lives),
            320,
            5,
            TextStyle::centred(2),
        );
        draw_text(
            canvas,
            format_args!("best {}", self.best),
            620,
            5,
            TextStyle::right(2),
        );
        if self.ended {
            let words = if self.lives == 0 {
                "Game over"
            } else {
                "You win"
            };
            draw_text(canvas, words, 320, 200, TextStyle::centred(4));
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("paddle", self.paddle);
        report.rect("ball", self.ball);
        report.value("velocity_x", self.velocity.x);
        report.value("velocity_y", self.velocity.y);
        report.value("score", self.score);
        report.value("lives", self.lives);
        for &brick in &self.bricks {
            report.rect("brick", brick);
        }
        if let Some(star) = self.star {
            report.rect("star", star);
        }
        for &event in &self.events {
            report.event(event);
        }
    }
}

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Plum Smash", |setup| Ok(Scene::new(setup)))
        .size(640, 360)
        .timestep(FixedStep::new)
        .keys(&[Key::Left, Key::Right])
        .sound()
        .start(Start::OnPress)
        .keep_best_score()
}
