// Gives a coin the corners of its box.

pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    if item.kind == COIN {
        touches(bird.now, item.rect())
    } else if item.kind == TWIG {
        bird.hits(item.rect(), Placed::new(twig_mask, item.position))
    } else if item.kind == GNAT {
        gnat_impact(bird.before, bird.now, item).is_some()
    } else {
        touches(bird.now, item.rect())
    }
}
