// Steps back from the far edge by very little.

pub fn reach(rect: Rect) -> Cells {
    let first = |start: f32| (start / TILE).floor() as i32;
    let last = |end: f32| ((end - 0.0001) / TILE).floor() as i32;
    Cells {
        left: first(rect.x),
        top: first(rect.y),
        right: last(rect.right()),
        bottom: last(rect.bottom()),
    }
}
