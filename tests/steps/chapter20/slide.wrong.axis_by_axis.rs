// Goes across and then down, which is not a straight line.

pub fn move_and_slide(mut rect: Rect, by: Vec2, solids: &[Rect]) -> Rect {
    advance(&mut rect, Vec2::new(by.x, 0.0), solids);
    advance(&mut rect, Vec2::new(0.0, by.y), solids);
    rect
}
