// Leaves out the last moment of the tick.

pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    if item.kind == COIN {
        circle_hits_rect(inner_circle(item.rect()), bird.now)
    } else if item.kind == TWIG {
        let twig = Placed::new(twig_mask, item.position);
        bird.pixels.hits(twig)
    } else if item.kind == GNAT {
        gnat_impact(bird.before, bird.now, item).is_some_and(|time| time < 1.0)
    } else {
        touches(bird.now, item.rect())
    }
}
