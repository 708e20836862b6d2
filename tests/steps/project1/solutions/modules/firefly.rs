//! The firefly, and how it flies.

use platform::{Rect, Vec2};

const SIZE: f32 = 48.0;
const PLACES: [(f32, f32); 5] = [
    (40.0, 440.0),
    (270.0, 120.0),
    (60.0, 140.0),
    (250.0, 400.0),
    (156.0, 200.0),
];

#[derive(Clone, Copy)]
enum Heading {
    Forward,
    Back,
}

struct Axis {
    at: f32,
    heading: Heading,
}

impl Axis {
    fn fly(&mut self, speed: f32, low: f32, high: f32) {
        self.at += match self.heading {
            Heading::Forward => speed,
            Heading::Back => -speed,
        };
        if self.at > high {
            self.at = high;
            self.heading = Heading::Back;
        } else if self.at < low {
            self.at = low;
            self.heading = Heading::Forward;
        }
    }
}

pub struct Firefly {
    x: Axis,
    y: Axis,
    speed: f32,
    next: usize,
}

impl Firefly {
    pub fn new() -> Firefly {
        let axis = |at| Axis {
            at,
            heading: Heading::Forward,
        };
        Firefly {
            x: axis(156.0),
            y: axis(200.0),
            speed: 2.0,
            next: 0,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::new(self.x.at, self.y.at, SIZE, SIZE)
    }

    pub fn holds(&self, point: Vec2) -> bool {
        let rect = self.rect();
        (rect.x..rect.right()).contains(&point.x) && (rect.y..rect.bottom()).contains(&point.y)
    }

    pub fn dodge(&mut self) {
        (self.x.at, self.y.at) = PLACES[self.next];
        self.next = (self.next + 1) % PLACES.len();
        self.speed += 0.25;
    }

    pub fn fly(&mut self) {
        self.x.fly(self.speed, 0.0, 312.0);
        self.y.fly(self.speed, 80.0, 512.0);
    }
}
