// Bounces, but stays inside, so a moving paddle runs over it.

pub fn rebound(&mut self, solid: Rect) -> bool {
    let Some(push) = push_out(self.rect, solid) else {
        return false;
    };
    self.velocity = bounce(self.velocity, push / push.length());
    true
}
