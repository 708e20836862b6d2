//! Carry a lantern to the moth before the oil runs out. Never edit this crate: it must go on
//! building as it is.

use chapter01::{GOLD, INK, clear, fill_rect};
use chapter04::FixedStep;
use chapter05::draw_image;
use chapter10::Generator;
use chapter12::overlaps;
use chapter18::{Mixer, Note, Wave};
use platform::{
    App, Canvas, Circle, Game, Image, Key, Rect, Report, Result, SAMPLE_RATE, Setup, Start,
    TextStyle, Tick, Vec2, draw_text,
};
use rand::{RngExt, SeedableRng};

const WIDTH: i32 = 320;
const HEIGHT: i32 = 180;
const SIZE: Vec2 = Vec2::new(16.0, 16.0);
/// In pixels a tick.
const SPEED: f32 = 2.0;
/// How many times as far a tap of Space carries the lantern.
const DASH: f32 = 10.0;
/// In ticks.
const OIL: u32 = 600;
const FLUTTER: &[Note] = &[Note::new(Wave::Triangle, 660.0, 0.1)];

/// Describes the game to whatever plays it: a window, a page or a test.
pub fn app() -> App {
    App::new("My game", Scene::new)
        .size(WIDTH, HEIGHT)
        .keys(Key::ALL)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .prompt("Find the moth")
        .retry_at_once()
        .keep_best_score()
        .sound()
}

/// One night.
pub struct Scene {
    picture: Image,
    chance: Generator,
    mixer: Mixer,
    position: Vec2,
    moth: Circle,
    oil: u32,
    score: u32,
    best: u32,
    events: Vec<&'static str>,
    is_done: bool,
}

impl Scene {
    /// Makes the world at tick 0.
    pub fn new(setup: Setup) -> Result<Scene> {
        let bytes = include_bytes!("../assets/lantern.png");
        Ok(Scene {
            picture: Image::from_sized_png("lantern.png", bytes, SIZE)?,
            chance: Generator::seed_from_u64(setup.seed),
            mixer: Mixer::silent(),
            position: Vec2::new(100.0, 80.0),
            moth: Circle::new(160.0, 88.0, 4.0),
            oil: OIL,
            score: 0,
            best: setup.best,
            events: Vec::new(),
            is_done: false,
        })
    }

    fn lantern(&self) -> Rect {
        Rect::at(self.position, SIZE)
    }

    fn moth_box(&self) -> Rect {
        let reach = Vec2::new(self.moth.radius, self.moth.radius);
        Rect::at(self.moth.centre - reach, reach * 2.0)
    }

    /// The arrows steer. With none down, the lantern makes for the pointer.
    fn walk(&mut self, tick: &Tick) {
        let mut way = Vec2::ZERO;
        for &key in Key::ARROWS.iter().filter(|&&key| tick.is_held(key)) {
            way += match key {
                Key::Left => Vec2::new(-1.0, 0.0),
                Key::Right => Vec2::new(1.0, 0.0),
                Key::Up => Vec2::new(0.0, -1.0),
                Key::Down => Vec2::new(0.0, 1.0),
                _ => Vec2::ZERO,
            };
        }
        if way == Vec2::ZERO
            && let Some(pointer) = tick.pointer()
        {
            let apart = pointer - self.lantern().centre();
            way = apart / apart.length().max(SPEED);
        }
        if tick.went_down(Key::Space) {
            way = way * DASH;
            self.events.push("dashed");
        }
        self.position += way * SPEED;
        self.position.x = self.position.x.clamp(0.0, WIDTH as f32 - SIZE.x);
        self.position.y = self.position.y.clamp(0.0, HEIGHT as f32 - SIZE.y);
    }

    fn play(&mut self, tick: &Tick) {
        self.walk(tick);
        if overlaps(self.lantern(), self.moth_box()) {
            self.score += 1;
            self.moth.centre.x = self.chance.random_range(10..WIDTH - 10) as f32;
            self.moth.centre.y = self.chance.random_range(30..HEIGHT - 10) as f32;
            self.events.push("found");
            self.mixer.play(FLUTTER);
        }
        self.oil -= 1;
        if self.oil == 0 {
            self.events.push("died:dark");
        }
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        if self.oil > 0 {
            self.play(tick);
        } else {
            self.is_done = tick.input().pressed;
        }
        self.mixer.fill(tick.sound());
        if self.events.contains(&"dashed") {
            // A click, one thousandth of a second long.
            tick.sound()[..SAMPLE_RATE as usize / 1000].fill(4000);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, INK);
        let (x, y) = self.moth_box().position().to_pixel();
        fill_rect(canvas, x, y, 8, 8, 0xEE_EEFF);
        let (x, y) = self.position.to_pixel();
        draw_image(canvas, &self.picture, x, y);
        let gauge = (self.oil * canvas.width as u32 / OIL) as usize;
        canvas.row_mut(HEIGHT - 1)[..gauge].fill(GOLD);

        draw_text(canvas, "Moths", 4, 4, TextStyle::left(1));
        let style = TextStyle::centred(2).colour(GOLD);
        draw_text(canvas, self.score, WIDTH / 2, 4, style);
        let best = format_args!("Best {}", self.best);
        draw_text(canvas, best, WIDTH - 4, 4, TextStyle::right(1));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("lantern", self.lantern());
        report.circle("moth", self.moth);
        report.line("gauge", HEIGHT as f32 - 1.0);
        let (x, y) = self.moth.centre.to_pixel();
        report.highlight(x, y);
        for event in &self.events {
            report.event(event);
        }
        report.value("score", self.score);
        report.value("best", self.best);
        report.value("lead", self.score as i32 - self.best as i32);
        report.value("seconds", self.oil as f32 / 60.0);
    }

    fn wants_restart(&self) -> bool {
        self.is_done
    }
}
