// Keeps a clock that never stops, and the time at which the mood runs out.

pub struct Mind {
    wits: Wits,
    now: u64,
    state: (Mood, u64),
}

pub fn new(wits: Wits) -> Mind {
    Mind {
        wits,
        now: 0,
        state: (Mood::Patrol, 0),
    }
}

pub fn think(&mut self, distance: Option<f32>) -> Mood {
    self.now += 1;
    let (distance, wits) = (distance.unwrap_or(f32::MAX), self.wits);
    let (mood, until) = self.state;
    if mood == Mood::Patrol {
        if distance <= wits.near {
            self.state = (Mood::Notice, self.now + u64::from(wits.notice_ticks));
        }
    } else if mood == Mood::Chase {
        if distance > wits.far {
            self.state = (Mood::Puzzled, self.now + u64::from(wits.puzzled_ticks));
        }
    } else if mood == Mood::Puzzled && distance <= wits.near {
        self.state.0 = Mood::Chase;
    } else if self.now >= until {
        self.state.0 = if mood == Mood::Notice {
            Mood::Chase
        } else {
            Mood::Patrol
        };
    }
    self.state.0
}
