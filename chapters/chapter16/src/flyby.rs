//! A gnat is too fast to watch, so the tick on which it arrives stays on show.

use chapter01::{BLUE, CREAM, GOLD, INK, ORANGE, fill_rect};
use platform::{Canvas, Rect, TextStyle, Vec2, draw_text};

use crate::touch_times;

/// The panel, on the screen.
const PANEL: Rect = Rect::new(150.0, 14.0, 200.0, 100.0);
/// Where on the screen the panel shows the bird's top left corner.
const BIRD_AT: Vec2 = Vec2::new(220.0, 42.0);

/// The tick on which a gnat came level with the bird.
pub struct Flyby {
    /// The bird's box at the end of that tick.
    pub bird: Rect,
    pub gnat_before: Rect,
    pub gnat_after: Rect,
    /// What the swept test said.
    pub impact: Option<f32>,
}

/// Draws the panel, and the flyby in it if there has been one.
pub fn draw_flyby(canvas: &mut Canvas, flyby: Option<&Flyby>) {
    let margin = Vec2::new(2.0, 2.0);
    let frame = Rect::at(PANEL.position() - margin, PANEL.size() + margin * 2.0);
    fill(canvas, frame, CREAM);
    fill(canvas, PANEL, INK);
    match flyby {
        Some(flyby) => {
            flyby.draw_boxes(canvas);
            flyby.draw_times(canvas);
            flyby.draw_verdict(canvas);
        }
        None => draw_text(canvas, "No gnat yet", 250, 54, TextStyle::centred(2)),
    }
}

impl Flyby {
    fn draw_boxes(&self, canvas: &mut Canvas) {
        let shift = BIRD_AT - self.bird.position();
        let [bird, before, after] = [self.bird, self.gnat_before, self.gnat_after]
            .map(|rect| Rect::at(rect.position() + shift, rect.size()));
        fill(canvas, bird, BLUE);
        // A gnat that went by far above or below the bird is off the panel.
        if after.y >= PANEL.y && after.bottom() <= PANEL.bottom() {
            let path = Rect::new(after.x, after.centre().y - 1.0, before.x - after.x, 2.0);
            fill(canvas, path, CREAM);
            fill(canvas, before, ORANGE);
            fill(canvas, after, ORANGE);
        }
    }

    fn draw_times(&self, canvas: &mut Canvas) {
        let (gnat, bird) = (self.gnat_before, self.bird);
        let speed = self.gnat_after.x - gnat.x;
        if let Some(x) = touch_times(gnat.x, gnat.right(), bird.x, bird.right(), speed) {
            let line = format_args!("x {:.2} to {:.2}", x.enter, x.leave);
            draw_text(canvas, line, 250, 92, TextStyle::centred(2));
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas) {
        let style = TextStyle::centred(2);
        if let Some(time) = self.impact {
            let line = format_args!("Impact {time:.2}");
            draw_text(canvas, line, 250, 16, style.colour(GOLD));
        } else if self.gnat_after.bottom() < self.bird.y {
            draw_text(canvas, "Miss: above", 250, 16, style);
        } else if self.gnat_after.y > self.bird.bottom() {
            draw_text(canvas, "Miss: below", 250, 16, style);
        } else {
            draw_text(canvas, "Miss", 250, 16, style);
        }
    }
}

fn fill(canvas: &mut Canvas, rect: Rect, colour: u32) {
    let ((x, y), (width, height)) = (rect.position().to_pixel(), rect.size().to_pixel());
    fill_rect(canvas, x, y, width, height, colour);
}
