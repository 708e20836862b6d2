// Does not tell of a bounce at the very end of the tick.

pub fn fly(&mut self, solids: &[Rect], mut on_hit: impl FnMut(Hit)) {
    let mut left = 1.0;
    for _ in 0..MOST_HITS {
        let Some(hit) = advance(&mut self.rect, self.velocity * left, solids) else {
            return;
        };
        self.velocity = bounce(self.velocity, hit.normal);
        left *= 1.0 - hit.time;
        if left <= 0.0 {
            return;
        }
        on_hit(hit);
    }
}
