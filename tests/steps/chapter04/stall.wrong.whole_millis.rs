// Compares whole milliseconds.

fn cap_stall(elapsed: Duration) -> Duration {
    if elapsed.as_millis() > 250 {
        LONGEST_FRAME
    } else {
        elapsed
    }
}
