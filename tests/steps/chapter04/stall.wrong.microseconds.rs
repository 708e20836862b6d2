// Rounds to whole microseconds.

fn cap_stall(elapsed: Duration) -> Duration {
    Duration::from_micros(elapsed.min(LONGEST_FRAME).as_micros() as u64)
}
