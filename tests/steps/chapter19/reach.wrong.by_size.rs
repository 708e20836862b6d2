// Knows a coin by its size.

pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    if item.kind.size == COIN.size {
        circle_hits_rect(inner_circle(item.rect()), bird.now)
    } else if item.kind == TWIG {
        bird.hits(item.rect(), Placed::new(twig_mask, item.position))
    } else if item.kind == GNAT {
        gnat_impact(bird.before, bird.now, item).is_some()
    } else {
        touches(bird.now, item.rect())
    }
}
