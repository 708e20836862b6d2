//! The tilted bird. One picture is both drawn and tested, so the two agree.

use chapter05::{Transform, Wings, draw_image, wing_frame};
use chapter15::{Mask, Placed};
use platform::{Canvas, Image, Vec2};

// ANCHOR: limits
/// The steepest climb, in degrees. Positive is nose down.
const MOST_UP: i32 = -20;
/// The steepest dive, in degrees.
const MOST_DOWN: i32 = 70;
/// The difference between one tilt and the next, in degrees.
const TILT_STEP: i32 = 10;
/// The tilt for each pixel a tick of speed, in degrees.
const DEGREES_PER_SPEED: f32 = 8.0;
// ANCHOR_END: limits

// ANCHOR: tilt
/// The bird's tilt at `speed`, in degrees: the nearest multiple of `TILT_STEP`,
/// from `MOST_UP` to `MOST_DOWN`.
pub fn tilt(speed: f32) -> i32 {
    let steps = (speed * DEGREES_PER_SPEED / TILT_STEP as f32).round() as i32;
    (steps * TILT_STEP).clamp(MOST_UP, MOST_DOWN)
}
// ANCHOR_END: tilt

/// One wing frame at one tilt.
#[derive(Debug)]
pub struct Pose {
    image: Image,
    mask: Mask,
}

impl Pose {
    // ANCHOR: new
    fn new(frame: &Image, degrees: i32) -> Pose {
        // A square that holds the frame at any angle. An even side keeps the
        // upright frame on whole pixels.
        let side = (frame.size().length() / 2.0).ceil() as i32 * 2;
        let middle = Vec2::new(side as f32, side as f32) / 2.0;
        let angle = (degrees as f32).to_radians();
        let transform = Transform {
            angle,
            ..Transform::centred(frame, middle)
        };

        let mut pixels = Vec::new();
        for y in 0..side {
            pixels.extend((0..side).map(|x| transform.pixel(frame, x, y)));
        }
        let image = Image::new(side, side, pixels);
        Pose {
            mask: Mask::from_image(&image),
            image,
        }
    }
    // ANCHOR_END: new

    // ANCHOR: agree
    /// Draws the bird with its middle at `centre`.
    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2) {
        let (x, y) = self.corner(centre).to_pixel();
        draw_image(canvas, &self.image, x, y);
    }

    /// The pixels that `draw` would draw there.
    pub fn placed(&self, centre: Vec2) -> Placed<'_> {
        Placed::new(&self.mask, self.corner(centre))
    }

    fn corner(&self, centre: Vec2) -> Vec2 {
        centre - self.image.size() / 2.0
    }
    // ANCHOR_END: agree
}

/// Every wing frame at every tilt, made once.
#[derive(Debug)]
pub struct Poses {
    by_tilt: Vec<[Pose; 3]>,
}

impl Poses {
    /// Turns the bird's pictures to each tilt.
    pub fn new(wings: &Wings) -> Poses {
        let mut by_tilt = Vec::new();
        for degrees in (MOST_UP..=MOST_DOWN).step_by(TILT_STEP as usize) {
            by_tilt.push(
                wings
                    .frames
                    .each_ref()
                    .map(|frame| Pose::new(frame, degrees)),
            );
        }
        Poses { by_tilt }
    }

    /// The pose of a bird that has flown for `age` ticks and has this `speed`.
    pub fn get(&self, age: u32, speed: f32) -> &Pose {
        let index = (tilt(speed).clamp(MOST_UP, MOST_DOWN) - MOST_UP) / TILT_STEP;
        &self.by_tilt[index as usize][wing_frame(age)]
    }
}
