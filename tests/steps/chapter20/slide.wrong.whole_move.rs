// Slides by the whole move, and not by what is left of it.

pub fn move_and_slide(mut rect: Rect, by: Vec2, solids: &[Rect]) -> Rect {
    if let Some(hit) = advance(&mut rect, by, solids) {
        let rest = by;
        let along = rest - hit.normal * dot(rest, hit.normal);
        advance(&mut rect, along, solids);
    }
    rect
}
