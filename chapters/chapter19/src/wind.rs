//! Streaks in the sky, which show the pace.
//!
//! They only have to look scattered. So each one's place is worked out from the
//! tick, and there is nothing to store or to update.

use chapter01::{CREAM, fill_rect};
use chapter07::GROUND_SPEED;
use platform::{Canvas, WIDTH};

use crate::pace::RISE;

const MOST_STREAKS: f32 = 16.0;
/// In pixels a tick.
const SPEED: i32 = 12;
/// How long a streak takes to leave the screen and come round again.
const LAP_TICKS: i32 = 40;
/// How far each streak is ahead of the one before.
const LEAD_TICKS: i32 = 17;
/// The pattern begins again after this long, which keeps its numbers small.
const PATTERN_TICKS: u32 = 4000;

/// The band of sky between the score and the ground, in pixels.
const BAND_TOP: i32 = 90;
const BAND_HEIGHT: i32 = 410;
/// How much lower each streak is than the one before, and than on its own last
/// lap. Heights wrap round the band. Neither step shares a factor with its
/// height, so it is a long time before any height comes up twice.
const DROP_EACH_STREAK: i32 = 157;
const DROP_EACH_LAP: i32 = 89;

/// Draws one streak for each rise in pace, as it is after `ticks` ticks.
pub fn draw_wind(canvas: &mut Canvas, pace: f32, ticks: u32) {
    let streaks = ((pace - GROUND_SPEED) / RISE).clamp(0.0, MOST_STREAKS) as i32;
    for streak in 0..streaks {
        let time = (ticks % PATTERN_TICKS) as i32 + streak * LEAD_TICKS;
        let (laps, ticks_into_lap) = (time / LAP_TICKS, time % LAP_TICKS);
        let drop = streak * DROP_EACH_STREAK + laps * DROP_EACH_LAP;
        let x = WIDTH - ticks_into_lap * SPEED;
        let y = BAND_TOP + drop % BAND_HEIGHT;
        // A long dash, and a short one behind it.
        fill_rect(canvas, x, y, 44, 2, CREAM);
        fill_rect(canvas, x + 50, y, 10, 2, CREAM);
    }
}
