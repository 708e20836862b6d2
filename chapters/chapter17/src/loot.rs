//! Which item waits in which gap.

use chapter07::GROUND_SPEED;
use chapter10::Gap;
use chapter12::Events;
use chapter13::{Item, Items, Kind, Pickup, Placer};
use chapter14::{COIN, coin_image};
use chapter15::{Mask, Placed, TWIG, twig_image};
use platform::{Error, Image, Result, Vec2};

use crate::shield_image;

/// A shield that waits to be picked up.
pub const SHIELD: Kind = Kind {
    label: "shield",
    event: "picked:shield",
    size: Vec2::new(22.0, 22.0),
    speed: GROUND_SPEED,
};

// ANCHOR: pattern
/// The items of ten gaps in a row. Then the pattern begins again.
const PATTERN: [Kind; 10] = [COIN, COIN, TWIG, COIN, SHIELD, COIN, COIN, TWIG, COIN, COIN];
// ANCHOR_END: pattern

/// The items of one kind, and their shape.
#[derive(Debug)]
pub struct Supply {
    pub items: Items,
    kind: Kind,
    mask: Mask,
}

impl Supply {
    fn new(kind: Kind, image: Image) -> Supply {
        Supply {
            kind,
            mask: Mask::from_image(&image),
            items: Items::new(kind, image),
        }
    }
}

/// Every item of a run.
#[derive(Debug)]
pub struct Loot {
    /// One for each kind.
    pub supplies: Vec<Supply>,
    placer: Placer,
    gaps: usize,
}

impl Loot {
    /// The items for a seed, before the first gap.
    pub fn new(seed: u64) -> Result<Loot> {
        let supplies = vec![
            Supply::new(COIN, coin_image()?),
            Supply::new(TWIG, twig_image()?),
            Supply::new(SHIELD, shield_image()?),
        ];
        for kind in PATTERN {
            if !supplies.iter().any(|supply| supply.kind == kind) {
                let label = kind.label;
                return Err(Error::new(format!(
                    "PATTERN has a {label}, but Loot::new makes no Supply for it"
                )));
            }
        }
        Ok(Loot {
            supplies,
            placer: Placer::new(seed),
            gaps: 0,
        })
    }

    /// One tick for every item.
    pub fn advance(&mut self) {
        for supply in &mut self.supplies {
            supply.items.advance();
        }
    }

    /// Puts the next item of the pattern in a gap that has just entered.
    pub fn fill(&mut self, gap: Gap) {
        let kind = PATTERN[self.gaps % PATTERN.len()];
        self.gaps += 1;
        if let Some(supply) = self.supplies.iter_mut().find(|supply| supply.kind == kind) {
            supply.items.spawn(self.placer.place(gap, kind.size));
        }
    }

    /// Picks up whatever shares a pixel with the bird.
    pub fn pick_up(&mut self, bird: Placed, pickups: &mut Events<Pickup>) {
        for supply in &mut self.supplies {
            let reached = |item: &Item| bird.hits(Placed::new(&supply.mask, item.position));
            supply.items.pick_up(reached, pickups);
        }
    }
}
