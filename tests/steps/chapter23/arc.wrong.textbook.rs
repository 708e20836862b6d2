// The launch speed of smooth motion, which falls short in ticks.

// ANCHOR: mistake
pub fn launch_speed(height: f32, ticks: u32) -> f32 {
    2.0 * height / ticks as f32
}
// ANCHOR_END: mistake
