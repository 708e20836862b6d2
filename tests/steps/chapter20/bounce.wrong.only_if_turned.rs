// Says that there was an overlap only if the ball turned.

pub fn rebound(&mut self, solid: Rect) -> bool {
    let Some(push) = push_out(self.rect, solid) else {
        return false;
    };
    self.rect = moved(self.rect, push);
    let before = self.velocity;
    self.velocity = bounce(self.velocity, push / push.length());
    self.velocity != before
}
