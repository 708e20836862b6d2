// Turns all of the move that is left along the wall.

pub fn move_and_slide(mut rect: Rect, by: Vec2, solids: &[Rect]) -> Rect {
    if let Some(hit) = advance(&mut rect, by, solids) {
        let rest = by * (1.0 - hit.time);
        let along = rest - hit.normal * dot(rest, hit.normal);
        if along != Vec2::ZERO {
            advance(&mut rect, along / along.length() * rest.length(), solids);
        }
    }
    rect
}
