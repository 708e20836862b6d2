//! The numbers that decide how a hero feels.

// ANCHOR: tuning
/// How a hero runs and jumps. Distances are in pixels, and speeds in pixels a
/// tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// The speed of a full run.
    pub top_speed: f32,
    /// From rest to a full run. 0 is at once.
    pub ticks_to_speed_up: u32,
    /// From a full run to rest. 0 is at once.
    pub ticks_to_stop: u32,
    /// How high a jump goes, if its key is held.
    pub jump_height: f32,
    /// How long it takes to get there. 0 counts as 1.
    pub ticks_to_top: u32,
    /// No fall is faster than this.
    pub top_fall_speed: f32,
    /// The share of its upward speed that a jump loses when its key is let go.
    pub tap_cut: f32,
    /// For how long after leaving a ledge a jump is still allowed.
    pub grace_ticks: u32,
    /// For how long a press that came too early is remembered.
    pub memory_ticks: u32,
}

impl Tuning {
    /// The chick's numbers.
    pub const CHICK: Tuning = Tuning {
        top_speed: 2.0,
        ticks_to_speed_up: 8,
        ticks_to_stop: 4,
        jump_height: 56.0,
        ticks_to_top: 20,
        top_fall_speed: 6.0,
        tap_cut: 0.5,
        grace_ticks: 6,
        memory_ticks: 6,
    };
}
// ANCHOR_END: tuning
