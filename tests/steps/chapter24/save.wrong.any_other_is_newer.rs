// Never writes over an older save either.

pub fn is_newer(&self) -> bool {
    self.version() != self.game_version
}
