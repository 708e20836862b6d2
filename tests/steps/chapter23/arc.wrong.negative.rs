// Gives the launch as a velocity, whose up is negative.

pub fn launch_speed(height: f32, ticks: u32) -> f32 {
    -gravity(height, ticks) * (ticks as f32 + 0.5)
}
