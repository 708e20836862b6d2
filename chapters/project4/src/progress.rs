//! The saved game: one line, such as `level 2`.

use platform::Tick;

// ANCHOR: progress
/// `index` counts from 0.
pub fn save(tick: &mut Tick, index: usize) {
    tick.save(format_args!("level {}", index + 1));
}

/// The index of the level to begin with, if `saved` names one of the `count` that there are.
pub fn load(saved: Option<&str>, count: usize) -> Option<usize> {
    let number: usize = saved?.strip_prefix("level ")?.parse().ok()?;
    (1..=count).contains(&number).then(|| number - 1)
}
// ANCHOR_END: progress
