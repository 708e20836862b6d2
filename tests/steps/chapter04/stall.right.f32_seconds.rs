// Goes through f32 seconds, which moves the result by a few nanoseconds.

fn cap_stall(elapsed: Duration) -> Duration {
    Duration::from_secs_f32(elapsed.as_secs_f32().min(LONGEST_FRAME.as_secs_f32()))
}
