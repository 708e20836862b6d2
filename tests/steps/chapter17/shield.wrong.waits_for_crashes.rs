// Counts the grace down only during a crash.

fn is_fatal(&mut self, crashed: bool) -> bool {
    let fatal = crashed && *self == Shield::Down;
    if crashed {
        *self = match *self {
            Shield::Up => Shield::Breaking {
                ticks_left: GRACE_TICKS,
            },
            Shield::Breaking { ticks_left } if ticks_left > 1 => Shield::Breaking {
                ticks_left: ticks_left - 1,
            },
            _ => Shield::Down,
        };
    }
    fatal
}
