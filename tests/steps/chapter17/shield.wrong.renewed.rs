// Every crash starts the grace again.

pub fn is_fatal(&mut self, crashed: bool) -> bool {
    let fatal = crashed && *self == Shield::Down;
    *self = match *self {
        Shield::Up | Shield::Breaking { .. } if crashed => Shield::Breaking {
            ticks_left: GRACE_TICKS,
        },
        Shield::Breaking { ticks_left: 1 } => Shield::Down,
        Shield::Breaking { ticks_left } => Shield::Breaking {
            ticks_left: ticks_left - 1,
        },
        other => other,
    };
    fatal
}
