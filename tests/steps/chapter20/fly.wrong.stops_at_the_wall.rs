// Loses the rest of the tick.

pub fn fly(&mut self, solids: &[Rect], mut on_hit: impl FnMut(Hit)) {
    if let Some(hit) = advance(&mut self.rect, self.velocity, solids) {
        self.velocity = bounce(self.velocity, hit.normal);
        on_hit(hit);
    }
}
