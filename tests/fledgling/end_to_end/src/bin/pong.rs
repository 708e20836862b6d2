//! Pong for two, for the tests to play. W and S move the left bat, and Up and Down the right one.
//! Enter serves as it is let go, and harder with Shift held.

use chapter01::{clear, fill_rect};
use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Rect, Report, TextStyle, Tick, Vec2, draw_text};
use std::process::ExitCode;

const WORLD: Vec2 = Vec2::new(480.0, 270.0);
const BAT: Vec2 = Vec2::new(6.0, 48.0);
const BALL: Vec2 = Vec2::new(6.0, 6.0);
/// Pixels a tick.
const BAT_SPEED: f32 = 3.0;
const BALL_SPEED: f32 = 2.0;

struct Player {
    up: Key,
    down: Key,
    bat: Rect,
    points: u32,
}

impl Player {
    fn new(up: Key, down: Key, x: f32) -> Self {
        let bat = Rect::at(Vec2::new(x, (WORLD.y - BAT.y) / 2.0), BAT);
        Self {
            up,
            down,
            bat,
            points: 0,
        }
    }

    fn steer(&mut self, tick: &Tick) {
        let way = f32::from(tick.is_held(self.down)) - f32::from(tick.is_held(self.up));
        self.bat.y = (self.bat.y + way * BAT_SPEED).clamp(0.0, WORLD.y - BAT.y);
    }

    fn meets(&self, ball: Rect) -> bool {
        let apart = self.bat.centre() - ball.centre();
        apart.x.abs() < (BAT.x + BALL.x) / 2.0 && apart.y.abs() < (BAT.y + BALL.y) / 2.0
    }
}

struct Pong {
    left: Player,
    right: Player,
    ball: Rect,
    /// Zero until the serve.
    velocity: Vec2,
    event: Option<&'static str>,
}

fn ball_to_serve() -> Rect {
    Rect::at((WORLD - BALL) / 2.0, BALL)
}

impl Pong {
    fn new() -> Self {
        Self {
            left: Player::new(Key::W, Key::S, 12.0),
            right: Player::new(Key::Up, Key::Down, WORLD.x - 12.0 - BAT.x),
            ball: ball_to_serve(),
            velocity: Vec2::ZERO,
            event: None,
        }
    }

    fn move_ball(&mut self) {
        self.ball = Rect::at(self.ball.position() + self.velocity, BALL);
        if self.ball.y < 0.0 || self.ball.bottom() > WORLD.y {
            self.velocity.y = -self.velocity.y;
        }
        let (receiver, other) = match self.velocity.x < 0.0 {
            true => (&self.left, &mut self.right),
            false => (&self.right, &mut self.left),
        };
        if receiver.meets(self.ball) {
            self.velocity.x = -self.velocity.x;
            self.event = Some("returned");
        } else if self.ball.right() < 0.0 || self.ball.x > WORLD.x {
            other.points += 1;
            (self.ball, self.velocity) = (ball_to_serve(), Vec2::ZERO);
            self.event = Some("scored");
        }
    }
}

impl Game for Pong {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.event = None;
        self.left.steer(tick);
        self.right.steer(tick);
        if self.velocity == Vec2::ZERO && tick.went_up(Key::Enter) {
            let is_hard = tick.is_held(Key::Shift);
            self.velocity = Vec2::new(1.0, 0.5) * BALL_SPEED * if is_hard { 2.0 } else { 1.0 };
            self.event = Some(if is_hard { "smashed" } else { "served" });
        }
        self.move_ball();
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, 0x1d3b53);
        for rect in [self.left.bat, self.right.bat, self.ball] {
            let ((x, y), (width, height)) = (rect.position().to_pixel(), rect.size().to_pixel());
            fill_rect(canvas, x, y, width, height, 0xfff6e0);
        }
        let score = format_args!("{} : {}", self.left.points, self.right.points);
        draw_text(canvas, score, canvas.width / 2, 10, TextStyle::centred(3));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("left", self.left.bat);
        report.rect("right", self.right.bat);
        report.rect("ball", self.ball);
        report.value("left_points", self.left.points);
        report.value("right_points", self.right.points);
        self.event.iter().for_each(|event| report.event(event));
    }
}

/// The game.
// ANCHOR: app
pub fn app() -> App {
    App::new("Pong for two", |_| Ok(Pong::new()))
        .size(WORLD.x as i32, WORLD.y as i32)
        .keys(&[Key::W, Key::S, Key::Up, Key::Down, Key::Enter, Key::Shift])
        .action(Key::Enter, "serve")
        .action(Key::Shift, "hard")
        .timestep(FixedStep::new)
}
// ANCHOR_END: app

fn main() -> ExitCode {
    platform::run(app())
}
