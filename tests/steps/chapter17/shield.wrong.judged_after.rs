// Judges the crash by the new shield, which loses the last tick of grace.

pub fn is_fatal(&mut self, crashed: bool) -> bool {
    *self = match *self {
        Shield::Up if crashed => Shield::Breaking {
            ticks_left: GRACE_TICKS,
        },
        Shield::Breaking { ticks_left: 1 } => Shield::Down,
        Shield::Breaking { ticks_left } => Shield::Breaking {
            ticks_left: ticks_left - 1,
        },
        other => other,
    };
    crashed && *self == Shield::Down
}
