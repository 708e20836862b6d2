// Saves, whatever it found.

// ANCHOR: mistake
pub fn write(&self, tick: &mut Tick, lines: impl Display) {
    tick.save(format_args!("version {}\n{lines}", self.game_version));
}
// ANCHOR_END: mistake
