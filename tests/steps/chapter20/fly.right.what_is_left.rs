// Bounces the rest of the move, and keeps no time.

pub fn fly(&mut self, solids: &[Rect], mut on_hit: impl FnMut(Hit)) {
    let (mut rest, mut hits) = (self.velocity, 0);
    while hits < MOST_HITS
        && let Some(hit) = advance(&mut self.rect, rest, solids)
    {
        on_hit(hit);
        hits += 1;
        rest = bounce(rest - rest * hit.time, hit.normal);
        self.velocity = bounce(self.velocity, hit.normal);
    }
}
