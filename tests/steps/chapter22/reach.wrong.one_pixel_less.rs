// Takes the last pixel to be one before the edge, which holds only for whole numbers.

pub fn reach(rect: Rect) -> Cells {
    let first = |start: f32| (start / TILE).floor() as i32;
    // ANCHOR: mistake
    let last = |end: f32| ((end - 1.0) / TILE).floor() as i32;
    // ANCHOR_END: mistake
    Cells {
        left: first(rect.x),
        top: first(rect.y),
        right: last(rect.right()),
        bottom: last(rect.bottom()),
    }
}
