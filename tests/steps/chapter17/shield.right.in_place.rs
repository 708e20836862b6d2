// Counts down in place, and returns early.

pub fn is_fatal(&mut self, crashed: bool) -> bool {
    match self {
        Shield::Down => return crashed,
        Shield::Up => {
            if crashed {
                *self = Shield::Breaking {
                    ticks_left: GRACE_TICKS,
                };
            }
        }
        Shield::Breaking { ticks_left } => {
            *ticks_left -= 1;
            if *ticks_left == 0 {
                *self = Shield::Down;
            }
        }
    }
    false
}
