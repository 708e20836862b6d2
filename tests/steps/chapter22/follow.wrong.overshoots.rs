// Tests the limit before the move, so a whole pixel can take the lead past it.

pub fn follow(&mut self, hero: Vec2, heading: f32) {
    let (zone, most) = (self.framing.dead_zone, self.framing.look_ahead);
    if heading > 0.0 && self.lead < most {
        self.lead += 1.0;
    } else if heading < 0.0 && self.lead > -most {
        self.lead -= 1.0;
    }
    let aim = hero + Vec2::new(self.lead, 0.0);
    let Vec2 { x, y } = self.top_left;
    self.top_left = Vec2::new(
        x.max(aim.x - zone.right()).min(aim.x - zone.x),
        y.max(aim.y - zone.bottom()).min(aim.y - zone.y),
    );
}
