// Adds up the moves of a jump whose gravity is 1, and scales it.

pub fn gravity(height: f32, ticks: u32) -> f32 {
    height / (0..ticks).map(|tick| tick as f32 + 0.5).sum::<f32>()
}

pub fn launch_speed(height: f32, ticks: u32) -> f32 {
    gravity(height, ticks) * (ticks as f32 + 0.5)
}
