// Lets the cast round, which goes the wrong way left of the map.

pub fn reach(rect: Rect) -> Cells {
    let first = |start: f32| (start / TILE) as i32;
    let last = |end: f32| (end / TILE).ceil() as i32 - 1;
    Cells {
        left: first(rect.x),
        top: first(rect.y),
        right: last(rect.right()),
        bottom: last(rect.bottom()),
    }
}
