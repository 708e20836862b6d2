// Rounds the picture down at the start.

pub fn new(framing: Framing, hero: Vec2) -> Follower {
    Follower {
        framing,
        top_left: crate::screen::whole(hero - framing.dead_zone.centre()),
        lead: 0.0,
    }
}
