// Asks the upright box before the pixels, which can stick out of it.

pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    if item.kind == COIN {
        circle_hits_rect(inner_circle(item.rect()), bird.now)
    } else if item.kind == TWIG {
        // ANCHOR: mistake
        let twig = Placed::new(twig_mask, item.position);
        touches(bird.now, item.rect()) && bird.pixels.hits(twig)
        // ANCHOR_END: mistake
    } else if item.kind == GNAT {
        gnat_impact(bird.before, bird.now, item).is_some()
    } else {
        touches(bird.now, item.rect())
    }
}
