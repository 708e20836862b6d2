// Uses the push as the normal, whatever its length.

pub fn rebound(&mut self, solid: Rect) -> bool {
    let Some(push) = push_out(self.rect, solid) else {
        return false;
    };
    self.rect = moved(self.rect, push);
    self.velocity = bounce(self.velocity, push);
    true
}
