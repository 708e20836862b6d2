// Loses a little speed at each bounce.

pub fn fly(&mut self, solids: &[Rect], mut on_hit: impl FnMut(Hit)) {
    let mut time_left = 1.0;
    for _ in 0..MOST_HITS {
        let Some(hit) = advance(&mut self.rect, self.velocity * time_left, solids) else {
            return;
        };
        self.velocity = bounce(self.velocity, hit.normal) * 0.9999;
        time_left *= 1.0 - hit.time;
        on_hit(hit);
    }
}
