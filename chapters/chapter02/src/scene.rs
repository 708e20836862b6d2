//! Two birds bob on the same keyframes, with and without easing.

// ANCHOR: imports
use chapter01::{BIRD_SIZE, CREAM, GOLD, INK, fill_rect, sketch_bird, sketch_landscape};
use platform::{Canvas, Game, Input, Rect, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::easing::{ease_in_out, linear};
use crate::{Keyframe, lerp, sample};
// ANCHOR_END: imports

// ANCHOR: bob
/// One bob, down and up again, in frames.
const BOB_FRAMES: u32 = 120;
/// The height of the bird's top during a bob. It ends where it began.
const BOB: [Keyframe; 3] = [
    Keyframe::new(0.0, 208.0),
    Keyframe::new(60.0, 368.0),
    Keyframe::new(120.0, 208.0),
];
// ANCHOR_END: bob

// ANCHOR: lanes
/// One bird's column of the screen.
struct Lane {
    label: &'static str,
    x: f32,
    ease: fn(f32) -> f32,
}

const LANES: [Lane; 2] = [
    Lane {
        label: "linear",
        x: 80.0,
        ease: linear,
    },
    Lane {
        label: "eased",
        x: 232.0,
        ease: ease_in_out,
    },
];

impl Lane {
    fn position(&self, frame: u32) -> Vec2 {
        Vec2::new(self.x, sample(&BOB, frame as f32, self.ease))
    }
}
// ANCHOR_END: lanes

// ANCHOR: scene
/// The two bobbing birds.
pub struct Scene {
    frame: u32,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene { frame: 0 })
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {
        self.frame = (self.frame + 1) % BOB_FRAMES;
    }

    fn draw(&self, canvas: &mut Canvas) {
        sketch_landscape(canvas);
        for lane in &LANES {
            // A mark every 5 frames of the way down: close marks mean slow.
            for frame in (0..=BOB_FRAMES / 2).step_by(5) {
                let (x, y) = lane.position(frame).to_pixel();
                fill_rect(canvas, x - 16, y + 11, 10, 2, INK);
            }
            sketch_bird(canvas, lane.position(self.frame));
            let middle = lane.x as i32 + 16;
            draw_text(canvas, lane.label, middle, 168, TextStyle::centred(2));
        }
        draw_timeline(canvas, self.frame);
    }

    fn inspect(&self, report: &mut Report) {
        for lane in &LANES {
            report.rect(lane.label, Rect::at(lane.position(self.frame), BIRD_SIZE));
        }
    }
}
// ANCHOR_END: scene

// ANCHOR: timeline
/// Draws the bob's time as a bar, with a notch for each keyframe and a marker for now.
fn draw_timeline(canvas: &mut Canvas, frame: u32) {
    let x_at = |time: f32| lerp(40.0, 320.0, time / BOB_FRAMES as f32) as i32;
    fill_rect(canvas, 40, 572, 280, 4, INK);
    for key in BOB {
        fill_rect(canvas, x_at(key.time) - 2, 566, 4, 16, CREAM);
    }
    fill_rect(canvas, x_at(frame as f32) - 5, 569, 10, 10, GOLD);
}
// ANCHOR_END: timeline
