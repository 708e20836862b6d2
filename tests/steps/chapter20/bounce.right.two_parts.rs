// Rebuilds the velocity from its two parts, and rebounds by signs.

pub fn bounce(velocity: Vec2, normal: Vec2) -> Vec2 {
    let along = Vec2::new(-normal.y, normal.x);
    along * dot(velocity, along) + normal * dot(velocity, normal).abs()
}

pub fn rebound(&mut self, solid: Rect) -> bool {
    let push = push_out(self.rect, solid);
    if let Some(Vec2 { x, y }) = push {
        self.rect.x += x;
        self.rect.y += y;
        if x == 0.0 {
            self.velocity.y = self.velocity.y.copysign(y);
        } else {
            self.velocity.x = self.velocity.x.copysign(x);
        }
    }
    push.is_some()
}
