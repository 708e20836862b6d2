// Reads "at most" as `max`.

// ANCHOR: mistake
fn cap_stall(elapsed: Duration) -> Duration {
    elapsed.max(LONGEST_FRAME)
}
// ANCHOR_END: mistake
