// Lets a bird die again once the guard is over.

fn after_death(self, cause: Death) -> State {
    match self {
        State::Playing => State::GameOver { cause, ticks: 0 },
        State::GameOver { ticks, .. } if ticks >= GUARD_TICKS => {
            State::GameOver { cause, ticks: 0 }
        }
        other => other,
    }
}
