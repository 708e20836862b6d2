// Rounds the picture down on every tick.

pub fn follow(&mut self, hero: Vec2, heading: f32) {
    let (zone, most) = (self.framing.dead_zone, self.framing.look_ahead);
    if heading != 0.0 {
        self.lead = (self.lead + heading.signum()).min(most).max(-most);
    }
    let aim = hero + Vec2::new(self.lead, 0.0);
    let Vec2 { x, y } = self.top_left;
    self.top_left = Vec2::new(
        x.max(aim.x - zone.right()).min(aim.x - zone.x).floor(),
        y.max(aim.y - zone.bottom()).min(aim.y - zone.y).floor(),
    );
}
