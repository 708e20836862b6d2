// Writes new lines under the version that it found.

pub fn write(&self, tick: &mut Tick, lines: impl Display) {
    if !self.is_newer() {
        tick.save(format_args!("version {}\n{lines}", self.version()));
    }
}
