// Rounds a twig's place to the nearest pixel, where drawing rounds it down.

pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    if item.kind == COIN {
        circle_hits_rect(inner_circle(item.rect()), bird.now)
    } else if item.kind == TWIG {
        let place = platform::Vec2::new(item.position.x.round(), item.position.y.round());
        bird.hits(item.rect(), Placed::new(twig_mask, place))
    } else if item.kind == GNAT {
        gnat_impact(bird.before, bird.now, item).is_some()
    } else {
        touches(bird.now, item.rect())
    }
}
