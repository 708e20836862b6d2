// Begins as if the hero had just stood.

pub fn new(grace_ticks: u32, memory_ticks: u32) -> JumpTiming {
    JumpTiming {
        grace_ticks,
        memory_ticks,
        since_standing: Some(0),
        since_press: None,
    }
}
