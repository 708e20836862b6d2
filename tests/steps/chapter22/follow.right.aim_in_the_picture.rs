// Remembers where the aim is in the picture, and works the corner out from that.

pub struct Follower {
    framing: Framing,
    aim: Vec2,
    shown_at: Vec2,
    lead: f32,
}

pub fn new(framing: Framing, hero: Vec2) -> Follower {
    Follower {
        framing,
        aim: hero,
        shown_at: framing.dead_zone.centre(),
        lead: 0.0,
    }
}

pub fn follow(&mut self, hero: Vec2, heading: f32) {
    let Framing {
        dead_zone: zone,
        look_ahead,
        ..
    } = self.framing;
    let way = f32::from(heading > 0.0) - f32::from(heading < 0.0);
    self.lead = (self.lead + way).clamp(-look_ahead, look_ahead);
    let aim = Vec2::new(hero.x + self.lead, hero.y);
    let Vec2 { x, y } = self.shown_at + aim - self.aim;
    self.shown_at = Vec2::new(
        x.clamp(zone.x, zone.right()),
        y.clamp(zone.y, zone.bottom()),
    );
    self.aim = aim;
}

pub fn top_left(&self) -> Vec2 {
    self.aim - self.shown_at
}
