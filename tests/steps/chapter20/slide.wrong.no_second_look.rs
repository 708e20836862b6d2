// Slides without looking, into the next wall.

pub fn move_and_slide(mut rect: Rect, by: Vec2, solids: &[Rect]) -> Rect {
    if let Some(hit) = advance(&mut rect, by, solids) {
        let rest = by * (1.0 - hit.time);
        let along = rest - hit.normal * dot(rest, hit.normal);
        rect = crate::moved(rect, along);
    }
    rect
}
