//! Project 2. The checks call only `app`: all the rest is yours to change.

use chapter10::Generator;
use platform::{App, Canvas, Game, Input, Rect, Report, TextStyle, draw_text};
use rand::{RngExt, SeedableRng};

const GROUND: f32 = 222.0;
const SKY: u32 = 0xf3e3c3;
const EARTH: u32 = 0x4f7a3a;
const FOX: u32 = 0xd9531e;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Stump,
    Crow,
    River,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Stump => "stump",
            Kind::Crow => "crow",
            Kind::River => "river",
        }
    }

    fn colour(self) -> u32 {
        match self {
            Kind::Stump => 0x6b4423,
            Kind::Crow => 0x222233,
            Kind::River => 0x3388dd,
        }
    }
}

struct Thing {
    kind: Kind,
    x: f32,
    active: bool,
    passed: bool,
}

impl Thing {
    fn area(&self) -> Rect {
        match self.kind {
            Kind::Stump => Rect::new(self.x, 198.0, 20.0, 24.0),
            Kind::Crow => Rect::new(self.x, 174.0, 30.0, 16.0),
            Kind::River => Rect::new(self.x, 222.0, 80.0, 48.0),
        }
    }
}

struct Scene {
    things: Vec<Thing>,
    wait: u32,
    generator: Generator,
    dead: Option<Kind>,
    died: bool,
    score: u32,
    scored: bool,
    feet: f32,
    speed: f32,
    distance: f32,
    jumped: bool,
}

fn overlaps(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

fn paint(canvas: &mut Canvas, area: Rect, colour: u32) {
    let (cw, ch) = (canvas.width as i32, canvas.height as i32);
    let (x, y) = area.position().to_pixel();
    for row in y.max(0)..(y + area.height as i32).min(ch) {
        for col in x.max(0)..(x + area.width as i32).min(cw) {
            canvas.pixels[(row * cw + col) as usize] = colour;
        }
    }
}

impl Scene {
    fn enter(&mut self) {
        let kind = [Kind::Stump, Kind::Crow, Kind::River][self.generator.random_range(0..3)];
        let fresh = Thing {
            kind,
            x: 480.0,
            active: true,
            passed: false,
        };
        match self.things.iter_mut().find(|t| !t.active) {
            Some(spare) => *spare = fresh,
            None => self.things.push(fresh),
        }
    }

    fn fox(&self) -> Rect {
        Rect::new(60.0, self.feet - 24.0, 40.0, 24.0)
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.jumped = false;
        self.died = false;
        self.scored = false;
        if self.dead.is_some() {
            return;
        }
        if input.pressed && self.feet == GROUND {
            self.speed = -11.0;
            self.jumped = true;
        }
        let pace = (5 + self.score / 10).min(9) as f32;
        self.distance += pace;
        for thing in self.things.iter_mut().filter(|t| t.active) {
            thing.x -= pace;
            if thing.area().right() <= 0.0 {
                thing.active = false;
            }
        }
        self.wait -= 1;
        if self.wait == 0 {
            self.enter();
            self.wait = self.generator.random_range(45..=65);
        }
        self.speed += 0.75;
        self.feet += self.speed;
        let wet = self
            .things
            .iter()
            .any(|t| t.active && t.kind == Kind::River && t.x < 80.0 && 80.0 < t.area().right());
        if self.feet > GROUND && !wet {
            self.feet = GROUND;
            self.speed = 0.0;
        }
        if self.feet > 234.0 {
            self.feet = 234.0;
            self.dead = Some(Kind::River);
        }
        let fox = self.fox();
        for thing in self.things.iter_mut().filter(|t| t.active) {
            let area = thing.area();
            if thing.kind != Kind::River && overlaps(fox, area) {
                self.dead = Some(thing.kind);
            }
            if !thing.passed && area.right() <= 60.0 {
                thing.passed = true;
                self.score += 1;
                self.scored = true;
            }
        }
        self.died = self.dead.is_some();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(SKY);
        paint(canvas, Rect::new(0.0, GROUND, 480.0, 48.0), EARTH);
        for i in 0..13 {
            let x = i as f32 * 40.0 - self.distance % 40.0;
            paint(canvas, Rect::new(x, 240.0, 12.0, 3.0), 0x35552a);
        }
        for thing in self.things.iter().filter(|t| t.active) {
            paint(canvas, thing.area(), thing.kind.colour());
        }
        paint(canvas, self.fox(), FOX);
        draw_text(canvas, self.score, 10, 10, TextStyle::left(2));
        if self.dead.is_some() {
            draw_text(
                canvas,
                "Ouch! Enter to retry",
                240,
                80,
                TextStyle::centred(2),
            );
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("fox", self.fox());
        report.value("distance", self.distance);
        if self.jumped {
            report.event("jumped");
        }
        for thing in self.things.iter().filter(|t| t.active) {
            report.rect(thing.kind.name(), thing.area());
        }
        report.value("created", self.things.len() as u32);
        if self.died {
            if let Some(kind) = self.dead {
                report.event(match kind {
                    Kind::Stump => "died:stump",
                    Kind::Crow => "died:crow",
                    Kind::River => "died:river",
                });
            }
        }
        report.value("score", self.score);
        if self.scored {
            report.event("scored");
        }
    }
}

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Fox run", |setup| {
        Ok(Scene {
            feet: GROUND,
            speed: 0.0,
            distance: 0.0,
            jumped: false,
            things: Vec::new(),
            wait: 60,
            generator: Generator::seed_from_u64(setup.seed),
            dead: None,
            died: false,
            score: 0,
            scored: false,
        })
    })
    .size(480, 270)
    .timestep(chapter04::FixedStep::new)
}
