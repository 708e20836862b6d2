//! The items of one kind, pooled like the pipes.

use chapter09::{Group, update_tree};
use chapter11::Pool;
use chapter12::Events;
use platform::{Image, Vec2};

use crate::{Item, Kind, Pickup};

// ANCHOR: items
/// Owns every item of one kind, in play or spare.
#[derive(Debug)]
pub struct Items {
    /// The items in play. The group stays at the world's origin.
    pub in_play: Group<Item>,
    pool: Pool<Item>,
    kind: Kind,
    image: Image,
}
// ANCHOR_END: items

impl Items {
    /// No items yet. Each will be a `kind`, and look like `image`.
    pub fn new(kind: Kind, image: Image) -> Items {
        Items {
            in_play: Group::empty(),
            pool: Pool::empty(),
            kind,
            image,
        }
    }

    // ANCHOR: spawn
    /// Puts an item in play with its top left corner at `position`.
    pub fn spawn(&mut self, position: Vec2) {
        let mut item = self.pool.take(|| Item {
            kind: self.kind,
            position,
            image: self.image.clone(),
        });
        item.position = position;
        self.in_play.add(item);
    }

    /// One tick: pools the items that have left the screen, and moves the rest.
    pub fn advance(&mut self) {
        while let Some(item) = self.in_play.remove_first(|item| item.rect().right() <= 0.0) {
            self.pool.put(item);
        }
        update_tree(&mut self.in_play);
    }
    // ANCHOR_END: spawn

    // ANCHOR: pick_up
    /// Picks up every item for which `reached` is true, oldest first: sends one
    /// event for it, and moves it to the pool.
    pub fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
        while let Some(item) = self.in_play.remove_first(&reached) {
            pickups.send(Pickup {
                kind: item.kind,
                position: item.position,
            });
            self.pool.put(item);
        }
    }
    // ANCHOR_END: pick_up
}
