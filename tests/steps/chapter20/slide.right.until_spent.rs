// Clears one axis at each hit, until nothing is hit.

pub fn move_and_slide(mut rect: Rect, by: Vec2, solids: &[Rect]) -> Rect {
    let mut rest = by;
    while let Some(hit) = advance(&mut rect, rest, solids) {
        rest -= rest * hit.time;
        if hit.normal.x == 0.0 {
            rest.y = 0.0;
        } else {
            rest.x = 0.0;
        }
    }
    rect
}
