//! What lies behind the tiles: a still sky, and two layers that pass slowly.

use std::ops::Range;

use chapter05::{alpha, blend, draw_image};
use platform::{Canvas, Image};

/// How far each layer moves for each pixel that the camera does.
const FAR_PACE: f32 = 0.25;
const NEAR_PACE: f32 = 0.5;

/// Three pictures, one behind another.
#[derive(Debug)]
pub struct Backdrop {
    sky: Image,
    far: Layer,
    near: Layer,
}

impl Backdrop {
    /// `sky` should fill the picture. `far` and `near` repeat sideways, and stand
    /// on the picture's bottom edge.
    pub fn new(sky: Image, far: Image, near: Image) -> Backdrop {
        Backdrop {
            sky,
            far: Layer::new(far),
            near: Layer::new(near),
        }
    }

    /// Paints the whole canvas, for a camera that is `camera_x` pixels along.
    pub fn draw(&self, canvas: &mut Canvas, camera_x: f32) {
        draw_image(canvas, &self.sky, 0, 0);
        self.far.draw(canvas, (camera_x * FAR_PACE).floor() as i32);
        self.near
            .draw(canvas, (camera_x * NEAR_PACE).floor() as i32);
    }
}

/// A large image with large holes. Asking each pixel whether it is clear would
/// take most of a frame's time, so that is asked once, and the answers are kept.
#[derive(Debug)]
struct Layer {
    image: Image,
    /// Each stretch of a row that is not clear: its y, and its xs.
    runs: Vec<(i32, Range<i32>)>,
}

impl Layer {
    fn new(image: Image) -> Layer {
        let is_clear = |pixel: &u32| alpha(*pixel) == 0;
        let mut runs = Vec::new();
        for y in 0..image.height() {
            let mut x = 0;
            for run in image.row(y).split(is_clear) {
                let end = x + run.len() as i32;
                if !run.is_empty() {
                    runs.push((y, x..end));
                }
                x = end + 1;
            }
        }
        Layer { image, runs }
    }

    /// Draws it over and over, `scrolled` pixels to the left.
    fn draw(&self, canvas: &mut Canvas, scrolled: i32) {
        let width = self.image.width().max(1);
        let first = -scrolled.rem_euclid(width);
        for x in (first..canvas.width).step_by(width as usize) {
            self.draw_once(canvas, x);
        }
    }

    fn draw_once(&self, canvas: &mut Canvas, x: i32) {
        let top = canvas.height - self.image.height();
        for (y, run) in &self.runs {
            let (start, end) = (run.start.max(-x), run.end.min(canvas.width - x));
            if start >= end || top + y < 0 {
                continue;
            }
            let from = &self.image.row(*y)[start as usize..end as usize];
            let to = &mut canvas.row_mut(top + y)[(x + start) as usize..][..from.len()];
            if self.image.is_cut_out() {
                to.copy_from_slice(from);
            } else {
                for (under, over) in to.iter_mut().zip(from) {
                    *under = blend(*under, *over);
                }
            }
        }
    }
}
