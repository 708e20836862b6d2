// Limits the way from the centre to half the size.

fn nearest_point(rect: Rect, point: Vec2) -> Vec2 {
    let (way, half) = (point - rect.centre(), rect.size() / 2.0);
    rect.centre() + Vec2::new(way.x.clamp(-half.x, half.x), way.y.clamp(-half.y, half.y))
}
