//! The order of a tick.

use chapter12::Events;
use platform::{Canvas, Game, Input, Report, Result, Setup, TextStyle, draw_text};

use crate::fox::{self, Fox};
use crate::obstacle::Kind;
use crate::trail::Trail;
use crate::wood::Wood;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Running,
    Dead(Kind),
}

enum Event {
    Jumped,
    Scored,
    Died(Kind),
}

pub struct Scene {
    state: State,
    fox: Fox,
    trail: Trail,
    wood: Wood,
    distance: u32,
    score: u32,
    events: Events<Event>,
}

impl Scene {
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            state: State::Running,
            fox: Fox::START,
            trail: Trail::new(setup.seed),
            wood: Wood::new()?,
            distance: 0,
            score: 0,
            events: Events::empty(),
        })
    }

    fn die(&mut self, cause: Kind) {
        self.state = State::Dead(cause);
        self.events.send(Event::Died(cause));
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.state != State::Running {
            return;
        }
        if input.pressed && self.fox.jump() {
            self.events.send(Event::Jumped);
        }
        let pace = (5 + self.score / 10).min(9);
        self.distance += pace;
        self.wood.slide(pace as f32);
        self.trail.advance(pace as f32);
        self.fox.fall(self.trail.water_at(fox::MIDDLE));
        if self.fox.drown() {
            self.die(Kind::River);
        } else if let Some(kind) = self.trail.crash(self.fox.rect()) {
            self.die(kind);
        }
        if self.trail.point() {
            self.score += 1;
            self.events.send(Event::Scored);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.wood.draw(canvas);
        for obstacle in &self.trail.in_play {
            obstacle.draw(canvas);
        }
        self.fox.draw(canvas);
        draw_text(canvas, self.score, 12, 12, TextStyle::left(3));
        if let State::Dead(kind) = self.state {
            let text = format!("Stopped by a {}", kind.name());
            draw_text(canvas, text, 240, 70, TextStyle::centred(3));
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("fox", self.fox.rect());
        for obstacle in &self.trail.in_play {
            report.rect(obstacle.kind.name(), obstacle.rect());
        }
        report.value("distance", self.distance);
        report.value("created", self.trail.created);
        report.value("score", self.score);
        for event in self.events.read() {
            report.event(match event {
                Event::Jumped => "jumped",
                Event::Scored => "scored",
                Event::Died(Kind::Stump) => "died:stump",
                Event::Died(Kind::Crow) => "died:crow",
                Event::Died(Kind::River) => "died:river",
            });
        }
    }
}
