//! The scenery. No rule depends on it.

use chapter01::{CREAM, fill_rect, rgb};
use chapter02::lerp;
use platform::{Canvas, HEIGHT, WIDTH};

use crate::disc::draw_disc;

const FAR_PINES: u32 = 0x33_35_6b;
const NEAR_PINES: u32 = 0x1d_27_4d;
const FENCE: u32 = 0x3d_3a_66;
const GRASS: u32 = 0x12_2b_38;

/// Paints every pixel, from the back to the front.
pub fn draw_garden(canvas: &mut Canvas) {
    draw_sky(canvas);
    for pine in 0..11 {
        draw_pine(canvas, pine * 36, 430 + pine * pine * 7 % 40, FAR_PINES);
    }
    for (x, top) in [(8, 340), (62, 420), (290, 440), (346, 370)] {
        draw_pine(canvas, x, top, NEAR_PINES);
    }
    fill_rect(canvas, 0, 556, WIDTH, 4, FENCE);
    for x in (4..WIDTH).step_by(18) {
        fill_rect(canvas, x, 546, 10, 44, FENCE);
        fill_rect(canvas, x + 3, 542, 4, 4, FENCE);
    }
    for x in (0..WIDTH).step_by(2) {
        fill_rect(canvas, x, 584 - x * x % 13, 2, 70, GRASS);
    }
}

fn draw_sky(canvas: &mut Canvas) {
    for y in (0..HEIGHT).step_by(16) {
        let t = y as f32 / HEIGHT as f32;
        let mix = |top, bottom| lerp(top, bottom, t * t) as u8;
        let colour = rgb(mix(14.0, 170.0), mix(16.0, 90.0), mix(48.0, 150.0));
        fill_rect(canvas, 0, y, WIDTH, 16, colour);
    }
    for star in 0..70 {
        // Remainders of large numbers look scattered, and are the same on every frame.
        let (x, y) = (star * star * 37 % 359, star * 149 % 401);
        let size = if star % 6 == 0 { 2 } else { 1 };
        fill_rect(canvas, x, y, size, size, 0xb8_bc_e8);
    }
    draw_disc(canvas, 286, 132, 26, 1, CREAM);
    for (x, y, radius) in [(277, 124, 6), (296, 138, 5), (282, 145, 3)] {
        draw_disc(canvas, x, y, radius, 1, 0xe4_d8_c8);
    }
}

/// A stack of rectangles that widen, and step back in at each bough.
fn draw_pine(canvas: &mut Canvas, x: i32, top: i32, colour: u32) {
    for row in 0..(HEIGHT - top) / 4 {
        let half = 1 + row / 6 * 4 + row % 6 * 2;
        fill_rect(canvas, x - half, top + row * 4, half * 2, 4, colour);
    }
}
