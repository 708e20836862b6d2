// Changes the state in place, with no match.

pub fn after_input(mut self, pressed: bool) -> State {
    if let State::GameOver { ticks, .. } = &mut self {
        *ticks = ticks.saturating_add(1);
        if pressed && *ticks > GUARD_TICKS {
            return State::Done;
        }
    }
    if pressed && self == State::Ready {
        State::Playing
    } else {
        self
    }
}

pub fn after_death(self, cause: Death) -> State {
    if self != State::Playing {
        return self;
    }
    State::GameOver { cause, ticks: 0 }
}
