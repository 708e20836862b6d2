//! A pause that belongs to the game, so a recording holds it like any other input.

use chapter01::{CREAM, GOLD, fill_rect};
use chapter13::touches;
use platform::{Canvas, Key, Rect, Tick, Vec2, WIDTH};

use crate::label::{SHADE, draw_label, draw_plate, draw_shade};

/// Where a click counts. It is larger than what is drawn, to suit a thumb.
/// It is on the ground, where it hides nothing that matters.
const TARGET: Rect = Rect::new(0.0, 540.0, 64.0, 60.0);

#[derive(Debug, Default)]
pub struct PauseButton {
    is_on: bool,
}

impl PauseButton {
    // ANCHOR: read
    /// Takes its share of the tick's input. Says whether a flap is left.
    pub fn read(&mut self, tick: &Tick) -> bool {
        let input = tick.input();
        let on_target = |point| touches(TARGET, Rect::at(point, Vec2::ZERO));
        let clicked = input.click.is_some_and(on_target);
        if clicked || tick.went_down(Key::Down) {
            self.is_on = !self.is_on;
        } else if input.pressed {
            self.is_on = false;
        }
        input.pressed && !clicked
    }
    // ANCHOR_END: read

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_on {
            // Only half, so that the player can see where the flight will go on.
            draw_shade(canvas, SHADE / 2);
            draw_label(canvas, "Paused", (WIDTH / 2, 430), 4, GOLD);
            draw_label(canvas, "Flap to fly on", (WIDTH / 2, 486), 2, CREAM);
        }
        draw_plate(canvas, 14, 552, 36, 36);
        if self.is_on {
            for column in 0..8 {
                fill_rect(
                    canvas,
                    25 + 2 * column,
                    562 + column,
                    2,
                    16 - 2 * column,
                    GOLD,
                );
            }
        } else {
            fill_rect(canvas, 25, 562, 5, 16, CREAM);
            fill_rect(canvas, 34, 562, 5, 16, CREAM);
        }
    }
}
