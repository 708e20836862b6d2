//! Which part of the world the picture shows.

use platform::{Rect, Vec2};

use crate::{Follower, Framing, keep_in_map, middle_pixel, whole};

/// Follows a hero through a map, in whole pixels.
#[derive(Debug)]
pub struct Camera {
    follower: Follower,
    picture: Vec2,
    world: Vec2,
}

impl Camera {
    /// A camera on `hero`, in a map whose size is `world`.
    pub fn new(framing: Framing, world: Vec2, hero: Rect) -> Camera {
        Camera {
            follower: Follower::new(framing, middle_pixel(hero)),
            picture: framing.picture,
            world,
        }
    }

    // ANCHOR: camera
    /// One tick, after the hero has moved. `heading` is its velocity to the right,
    /// or any number with the same sign.
    pub fn follow(&mut self, hero: Rect, heading: f32) {
        self.follower.follow(middle_pixel(hero), heading);
    }

    /// The point of the world in the picture's top left corner, in whole pixels.
    pub fn top_left(&self) -> Vec2 {
        let wanted = self.follower.top_left();
        whole(keep_in_map(wanted, self.picture, self.world))
    }
    // ANCHOR_END: camera

    /// The part of the world that the picture shows.
    pub fn view(&self) -> Rect {
        Rect::at(self.top_left(), self.picture)
    }
}
