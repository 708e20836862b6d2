//! Following the hero, without copying its every twitch.

use platform::{Rect, Vec2};

// ANCHOR: framing
/// How a game likes its hero to be followed. All of it is in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The picture's size.
    pub picture: Vec2,
    /// The part of the picture in which the aim can move without moving the camera.
    pub dead_zone: Rect,
    /// How far in front of the hero the aim gets. With 0, it is the hero.
    pub look_ahead: f32,
}
// ANCHOR_END: framing

// ANCHOR: follower
/// Where the picture would be, in a world with no edges.
#[derive(Debug)]
pub struct Follower {
    framing: Framing,
    top_left: Vec2,
    /// How far the aim is to the right of the hero.
    lead: f32,
}

impl Follower {
    /// Begins with `hero` in the middle of the dead zone, and no lead.
    pub fn new(framing: Framing, hero: Vec2) -> Follower {
        Follower {
            framing,
            top_left: hero - framing.dead_zone.centre(),
            lead: 0.0,
        }
    }

    /// One tick. `heading` is more than 0 for a hero that is going right, less
    /// than 0 for one that is going left, and 0 for one that is doing neither.
    pub fn follow(&mut self, hero: Vec2, heading: f32) {
        let (zone, most) = (self.framing.dead_zone, self.framing.look_ahead);
        if heading != 0.0 {
            self.lead = (self.lead + heading.signum()).min(most).max(-most);
        }
        let aim = hero + Vec2::new(self.lead, 0.0);
        let Vec2 { x, y } = self.top_left;
        self.top_left = Vec2::new(
            x.max(aim.x - zone.right()).min(aim.x - zone.x),
            y.max(aim.y - zone.bottom()).min(aim.y - zone.y),
        );
    }

    /// The point of the world that is in the picture's top left corner.
    pub fn top_left(&self) -> Vec2 {
        self.top_left
    }
}
// ANCHOR_END: follower
