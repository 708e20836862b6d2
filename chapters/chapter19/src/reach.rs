//! Each kind of item takes the collision test that suits it.

use chapter13::{Item, touches};
use chapter14::{COIN, circle_hits_rect, inner_circle};
use chapter15::{Mask, Placed, TWIG};
use chapter16::{GNAT, gnat_impact};

use crate::Body;

// ANCHOR: reaches
/// Does the bird pick `item` up on this tick? Both have made their moves.
pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    if item.kind == COIN {
        circle_hits_rect(inner_circle(item.rect()), bird.now)
    } else if item.kind == TWIG {
        bird.hits(item.rect(), Placed::new(twig_mask, item.position))
    } else if item.kind == GNAT {
        gnat_impact(bird.before, bird.now, item).is_some()
    } else {
        touches(bird.now, item.rect())
    }
}
// ANCHOR_END: reaches
