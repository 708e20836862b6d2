// Any press leaves the results.

// ANCHOR: mistake
pub fn after_input(self, pressed: bool) -> State {
    match self {
        State::Ready if pressed => State::Playing,
        State::GameOver { .. } if pressed => State::Done,
        State::GameOver { cause, ticks } => State::GameOver {
            cause,
            ticks: ticks + 1,
        },
        other => other,
    }
}
// ANCHOR_END: mistake
