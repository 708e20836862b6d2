// Spends the rest of the tick without looking.

pub fn fly(&mut self, solids: &[Rect], mut on_hit: impl FnMut(Hit)) {
    if let Some(hit) = advance(&mut self.rect, self.velocity, solids) {
        self.velocity = bounce(self.velocity, hit.normal);
        self.rect = moved(self.rect, self.velocity * (1.0 - hit.time));
        on_hit(hit);
    }
}
