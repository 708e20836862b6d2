// A second death starts the results again.

pub fn after_death(self, cause: Death) -> State {
    State::GameOver { cause, ticks: 0 }
}
