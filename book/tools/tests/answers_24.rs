//! The code in the answers to chapter 24's challenges.

use platform::{Key, SAMPLES_PER_TICK, Tick};

/// The page says that each of these can be copied into another crate as it is.
#[path = "../../../chapters/chapter24/src"]
#[expect(dead_code, reason = "they only have to compile")]
mod copied {
    mod lines;
    mod menu;
    mod save_file;
    mod screens;
    mod speaker;
}

// ANCHOR: repeat
/// For how many ticks a key has been down, if it was seen to go down.
struct Repeat(Option<u32>);

impl Repeat {
    fn fires(&mut self, tick: &Tick, key: Key) -> bool {
        self.0 = match self.0 {
            _ if tick.went_down(key) => Some(0),
            Some(ticks) if tick.is_held(key) => Some(ticks + 1),
            _ => None,
        };
        let is_due = |ticks| ticks == 0 || (ticks >= 20 && (ticks - 20) % 6 == 0);
        self.0.is_some_and(is_due)
    }
}
// ANCHOR_END: repeat

// ANCHOR: smooth
/// The volume for the next sample.
fn glide(volume: f32, wanted: f32) -> f32 {
    let step = 1.0 / SAMPLES_PER_TICK as f32;
    wanted.clamp(volume - step, volume + step)
}
// ANCHOR_END: smooth

#[test]
fn a_held_key_repeats_only_if_it_was_seen_to_go_down() {
    let (mut repeat, held) = (Repeat(None), Tick::new().holding(Key::Down));
    assert!((0..40).all(|_| !repeat.fires(&held, Key::Down)));
    assert!(repeat.fires(&Tick::new().pressing(Key::Down), Key::Down));
    let later = (1..38).filter(|_| repeat.fires(&held, Key::Down));
    assert_eq!(Vec::from_iter(later), [20, 26, 32]);
    assert!(!repeat.fires(&Tick::new(), Key::Down));
}

#[test]
fn the_volume_takes_a_tick_to_go_all_the_way() {
    let after = |samples, from, to| (0..samples).fold(from, |volume, _| glide(volume, to));
    assert!((after(400, 0.0, 1.0) - 0.5_f32).abs() < 0.001);
    assert!(after(800, 1.0, 0.0) < 0.001);
    assert_eq!(after(800, 0.2, 0.64), 0.64);
}
