// Matches on the label, skips the boxes of a twig, and sweeps the gnat by hand.

pub fn reaches(bird: Body, item: &Item, twig_mask: &Mask) -> bool {
    use platform::{Rect, Vec2};
    match item.kind.label {
        "coin" => circle_hits_rect(inner_circle(item.rect()), bird.now),
        "twig" => Placed::new(twig_mask, item.position).hits(bird.pixels),
        "gnat" => {
            let flown = Vec2::new(-item.kind.speed, 0.0);
            let start = Rect::at(item.position - flown, item.kind.size);
            let moved = bird.now.position() - bird.before.position();
            chapter16::time_of_impact(start, flown, bird.before, moved).is_some()
        }
        _ => touches(item.rect(), bird.now),
    }
}
