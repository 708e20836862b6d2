//! From the jump that you want to the numbers that make it.

// ANCHOR: arc
/// What each tick adds to the downward speed, for a jump that is `height`
/// pixels high after `ticks` ticks. `ticks` is at least 1.
pub fn gravity(height: f32, ticks: u32) -> f32 {
    let ticks = ticks as f32;
    2.0 * height / (ticks * ticks)
}

/// The upward speed that starts that jump, as a positive number.
pub fn launch_speed(height: f32, ticks: u32) -> f32 {
    2.0 * height / ticks as f32 + gravity(height, ticks) / 2.0
}
// ANCHOR_END: arc
