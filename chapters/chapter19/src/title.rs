//! The first screen. It moves, and it says what everything is worth.

use chapter01::{CREAM, GOLD, SKY, fill_rect};
use chapter05::{Transform, draw_image, draw_transformed};
use chapter13::{CRACKER, Kind, cracker_image};
use chapter14::{COIN, coin_image};
use chapter15::{TWIG, twig_image};
use chapter16::{GNAT, gnat_image};
use chapter17::title_image;
use platform::{Canvas, Image, Result, TextStyle, Vec2, WIDTH, draw_text, keys_or_touch};

use crate::Flight;
use crate::label::{draw_label, draw_plate};
use crate::worth::worth;

const MIDDLE: i32 = WIDTH / 2;
/// How things bob: in radians a tick, and in pixels each way.
const BOB_SPEED: f32 = 0.08;
const BOB_HEIGHT: f32 = 4.0;

pub struct Title {
    name: Image,
    /// Each with the scale to draw it at.
    items: [(Kind, Image, f32); 4],
}

impl Title {
    pub fn load() -> Result<Title> {
        Ok(Title {
            name: title_image()?,
            items: [
                (CRACKER, cracker_image()?, 1.0),
                (COIN, coin_image()?, 1.0),
                (TWIG, twig_image()?, 1.0),
                (GNAT, gnat_image()?, 3.0),
            ],
        })
    }

    /// Draws the screen as it is after `ticks` ticks.
    pub fn draw(&self, canvas: &mut Canvas, flight: &Flight, ticks: u32) {
        // Everything bobs, and each `lag`, in radians, puts one thing behind the last.
        let wave = |lag: i32| (ticks as f32 * BOB_SPEED - lag as f32).sin() * BOB_HEIGHT;
        let left = MIDDLE - self.name.width() / 2;
        draw_image(canvas, &self.name, left, 80 + wave(0) as i32);
        let bird = flight.bird.rect().centre() + Vec2::new(0.0, wave(2));
        flight.poses.get(ticks, 0.0).draw(canvas, bird);

        let advice = keys_or_touch("Space or click to flap", "Tap to flap");
        draw_label(canvas, advice, (MIDDLE, 290), 2, CREAM);
        if flight.tally.best() > 0 {
            let best = format_args!("Best {}", flight.tally.best());
            draw_label(canvas, best, (MIDDLE, 328), 2, GOLD);
        }

        draw_plate(canvas, 36, 400, WIDTH - 72, 96);
        fill_rect(canvas, 42, 406, WIDTH - 84, 56, SKY);
        for (column, (kind, image, scale)) in (0..).zip(&self.items) {
            let x = MIDDLE - 102 + column * 68;
            let centre = Vec2::new(x as f32, (434.0 + wave(column)).floor());
            let transform = Transform {
                scale: *scale,
                ..Transform::centred(image, centre)
            };
            draw_transformed(canvas, image, transform);
            let points = format_args!("+{}", worth(*kind));
            draw_text(canvas, points, x, 469, TextStyle::centred(2).colour(GOLD));
        }
    }
}
