//! The order of a tick.

use platform::{Canvas, Game, Input, Report};

use crate::clock::Clock;
use crate::firefly::Firefly;
use crate::picture;

enum Event {
    Caught,
    Missed,
    TimeUp,
}

pub struct Scene {
    firefly: Firefly,
    clock: Clock,
    score: u32,
    events: Vec<Event>,
}

impl Scene {
    pub fn new() -> Scene {
        Scene {
            firefly: Firefly::new(),
            clock: Clock::START,
            score: 0,
            events: Vec::new(),
        }
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.clock == Clock::Stopped {
            return;
        }
        if let Some(point) = input.click {
            if self.firefly.holds(point) {
                self.score += 1;
                self.firefly.dodge();
                self.events.push(Event::Caught);
            } else {
                self.clock.penalise();
                self.events.push(Event::Missed);
            }
        }
        self.firefly.fly();
        self.clock.tick();
        if self.clock == Clock::Stopped {
            self.events.push(Event::TimeUp);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        picture::garden(canvas);
        picture::firefly(canvas, self.firefly.rect());
        picture::status(canvas, self.score, self.clock);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("firefly", self.firefly.rect());
        report.value("score", self.score);
        report.value("ticks_left", self.clock.left());
        for event in &self.events {
            report.event(match event {
                Event::Caught => "caught",
                Event::Missed => "missed",
                Event::TimeUp => "time_up",
            });
        }
    }
}
