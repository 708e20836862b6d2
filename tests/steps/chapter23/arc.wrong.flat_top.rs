// Reaches the height in time, but hangs there for a second tick and lands late.

pub fn gravity(height: f32, ticks: u32) -> f32 {
    2.0 * height / (ticks * (ticks + 1)) as f32
}

pub fn launch_speed(height: f32, ticks: u32) -> f32 {
    gravity(height, ticks) * (ticks + 1) as f32
}
