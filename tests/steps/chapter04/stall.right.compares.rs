// Uses `if` in place of `min`.

fn cap_stall(elapsed: Duration) -> Duration {
    if elapsed >= LONGEST_FRAME {
        LONGEST_FRAME
    } else {
        elapsed
    }
}
