// Rounds the push to the right up to a whole pixel.

pub fn push_out(a: Rect, b: Rect) -> Option<Vec2> {
    if !overlaps(a, b) {
        return None;
    }
    let left = Vec2::new(b.x - a.right(), 0.0);
    let right = Vec2::new((b.right() - a.x).ceil(), 0.0);
    let up = Vec2::new(0.0, b.y - a.bottom());
    let down = Vec2::new(0.0, b.bottom() - a.y);
    [up, down, left, right]
        .into_iter()
        .min_by(|one, other| one.length().total_cmp(&other.length()))
}
