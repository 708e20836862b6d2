// Gives up when very little time is left.

pub fn fly(&mut self, solids: &[Rect], mut on_hit: impl FnMut(Hit)) {
    let mut time_left = 1.0;
    for _ in 0..MOST_HITS {
        let Some(hit) = advance(&mut self.rect, self.velocity * time_left, solids) else {
            return;
        };
        self.velocity = bounce(self.velocity, hit.normal);
        time_left *= 1.0 - hit.time;
        on_hit(hit);
        if time_left < 0.001 {
            return;
        }
    }
}
