// A press during the guard is not counted as a tick.

pub fn after_input(self, pressed: bool) -> State {
    match self {
        State::Ready if pressed => State::Playing,
        State::GameOver { ticks, .. } if pressed && ticks >= GUARD_TICKS => State::Done,
        State::GameOver { cause, ticks } if !pressed => State::GameOver {
            cause,
            ticks: ticks + 1,
        },
        other => other,
    }
}
