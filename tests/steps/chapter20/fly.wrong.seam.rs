// Moves first, and then gets out of each solid in turn, so it snags on a seam.

// ANCHOR: mistake
pub fn fly(&mut self, solids: &[Rect], _on_hit: impl FnMut(Hit)) {
    self.rect = moved(self.rect, self.velocity);
    for &solid in solids {
        self.rebound(solid);
    }
}
// ANCHOR_END: mistake
