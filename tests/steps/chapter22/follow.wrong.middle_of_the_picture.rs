// Begins with the hero in the middle of the picture, wherever the dead zone is.

pub fn new(framing: Framing, hero: Vec2) -> Follower {
    Follower {
        framing,
        top_left: hero - framing.picture / 2.0,
        lead: 0.0,
    }
}
