// Looks for a corner of one box inside the other, which misses a cross.

fn overlaps(a: Rect, b: Rect) -> bool {
    let corner_in = |a: Rect, b: Rect| {
        let on_x = (b.x <= a.x && a.x < b.right()) || (b.x < a.right() && a.right() <= b.right());
        let on_y =
            (b.y <= a.y && a.y < b.bottom()) || (b.y < a.bottom() && a.bottom() <= b.bottom());
        on_x && on_y
    };
    corner_in(a, b) || corner_in(b, a)
}
