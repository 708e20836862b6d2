// Takes the strict box test for crackers.

pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    if item.kind == COIN {
        circle_hits_rect(inner_circle(item.rect()), bird.now)
    } else if item.kind == TWIG {
        bird.hits(item.rect(), Placed::new(twig_mask, item.position))
    } else if item.kind == GNAT {
        gnat_impact(bird.before, bird.now, item).is_some()
    } else {
        chapter12::overlaps(bird.now, item.rect())
    }
}
