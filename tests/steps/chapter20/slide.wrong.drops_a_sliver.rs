// Leaves out a very short slide.

pub fn move_and_slide(mut rect: Rect, by: Vec2, solids: &[Rect]) -> Rect {
    if let Some(hit) = advance(&mut rect, by, solids) {
        let rest = by * (1.0 - hit.time);
        let along = rest - hit.normal * dot(rest, hit.normal);
        if along.length() > 0.001 {
            advance(&mut rect, along, solids);
        }
    }
    rect
}
