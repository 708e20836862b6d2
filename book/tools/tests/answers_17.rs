//! The code in the answers to chapter 17's challenges.

use chapter12::Events;
use chapter13::Pickup;
use chapter14::COIN;
use platform::Vec2;

// ANCHOR: streak
#[derive(Default)]
struct Streak {
    length: u32,
    took_this_one: bool,
}

impl Streak {
    fn listen(&mut self, pickups: &Events<Pickup>, scored: bool) {
        if !pickups.read().is_empty() {
            self.length += 1;
            self.took_this_one = true;
        }
        if scored {
            if !self.took_this_one {
                self.length = 0;
            }
            self.took_this_one = false;
        }
    }
}
// ANCHOR_END: streak

// ANCHOR: weave
fn wove_a_shield(twigs_before: u32, twigs_now: u32) -> bool {
    twigs_now / 3 > twigs_before / 3
}
// ANCHOR_END: weave

#[test]
fn a_gap_with_no_pickup_ends_the_streak() {
    let (nothing, mut coin) = (Events::empty(), Events::empty());
    coin.send(Pickup {
        kind: COIN,
        position: Vec2::ZERO,
    });
    let mut streak = Streak::default();
    let lengths = [&coin, &coin, &nothing, &coin].map(|pickups| {
        streak.listen(pickups, false);
        streak.listen(&nothing, true);
        streak.length
    });
    assert_eq!(lengths, [1, 2, 0, 1]);
}

#[test]
fn every_third_twig_weaves_one_shield() {
    let counts = [0, 0, 1, 2, 3, 3, 3, 4, 5, 6, 6];
    let woven = counts
        .windows(2)
        .filter(|pair| wove_a_shield(pair[0], pair[1]));
    assert_eq!(woven.map(|pair| pair[1]).collect::<Vec<_>>(), [3, 6]);
}
