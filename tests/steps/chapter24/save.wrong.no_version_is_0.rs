// Takes a save that has lost its version for a very old one.

pub fn version(&self) -> u32 {
    self.number("version").unwrap_or(0)
}
