// Keeps the dead zone as a box in the world, which the aim pushes about.

pub struct Follower {
    zone: Rect,
    inset: Vec2,
    lead: i32,
    most: i32,
}

pub fn new(framing: Framing, hero: Vec2) -> Follower {
    let size = framing.dead_zone.size();
    Follower {
        zone: Rect::at(hero - size / 2.0, size),
        inset: framing.dead_zone.position(),
        lead: 0,
        most: framing.look_ahead as i32,
    }
}

pub fn follow(&mut self, hero: Vec2, heading: f32) {
    if heading > 0.0 && self.lead < self.most {
        self.lead += 1;
    } else if heading < 0.0 && self.lead > -self.most {
        self.lead -= 1;
    }
    let x = hero.x + self.lead as f32;
    self.zone.x += x - x.clamp(self.zone.x, self.zone.right());
    self.zone.y += hero.y - hero.y.clamp(self.zone.y, self.zone.bottom());
}

pub fn top_left(&self) -> Vec2 {
    self.zone.position() - self.inset
}
