//! The model of project 1.

use checks::outside::{Mismatch, Model};
use platform::{Input, Rect, Report, Vec2};

/// The rules of the page, in whole quarters of a pixel.
pub struct Rules {
    corner: [i32; 2],
    forwards: [bool; 2],
    score: i32,
    ticks_spent: i32,
    events: [Option<&'static str>; 2],
}

impl Rules {
    pub const START: Rules = Rules {
        corner: [156 * 4, 200 * 4],
        forwards: [true, true],
        score: 0,
        ticks_spent: 0,
        events: [None, None],
    };

    fn click(&mut self, point: Vec2) -> &'static str {
        let from_corner = [
            point.x * 4.0 - self.corner[0] as f32,
            point.y * 4.0 - self.corner[1] as f32,
        ];
        if from_corner.iter().any(|it| !(0.0..48.0 * 4.0).contains(it)) {
            self.ticks_spent += 60;
            return "missed";
        }
        self.score += 1;
        let place = match self.score % 5 {
            1 => [40, 440],
            2 => [270, 120],
            3 => [60, 140],
            4 => [250, 400],
            _ => [156, 200],
        };
        self.corner = place.map(|it| it * 4);
        "caught"
    }
}

impl Model for Rules {
    fn tick(&mut self, input: &Input, _yours: &Report) -> Result<(), Mismatch> {
        self.events = [None, None];
        if self.ticks_spent >= 1200 {
            return Ok(());
        }
        self.events[0] = input.click.map(|point| self.click(point));
        let step = 8 + self.score;
        for (axis, limits) in [[0, 312 * 4], [80 * 4, 512 * 4]].into_iter().enumerate() {
            let (sign, limit) = if self.forwards[axis] {
                (1, limits[1])
            } else {
                (-1, limits[0])
            };
            let room = (limit - self.corner[axis]).abs();
            self.corner[axis] += sign * step.min(room);
            self.forwards[axis] ^= step > room;
        }
        self.ticks_spent += 1;
        self.events[1] = (self.ticks_spent >= 1200).then_some("time_up");
        Ok(())
    }

    fn inspect(&self, report: &mut Report) {
        let [x, y] = self.corner.map(|it| it as f32 / 4.0);
        report.rect("firefly", Rect::new(x, y, 48.0, 48.0));
        report.value("score", self.score);
        report.value("ticks_left", (1200 - self.ticks_spent).max(0));
        self.events.iter().flatten().for_each(|it| report.event(it));
        // For the checks of the picture.
        report.value("across", if self.forwards[0] { 1 } else { -1 });
        report.value("down", if self.forwards[1] { 1 } else { -1 });
    }
}
