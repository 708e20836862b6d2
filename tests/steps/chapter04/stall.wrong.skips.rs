// Counts none of a long frame, so a very slow display stops the game.

fn cap_stall(elapsed: Duration) -> Duration {
    if elapsed > LONGEST_FRAME {
        Duration::ZERO
    } else {
        elapsed
    }
}
