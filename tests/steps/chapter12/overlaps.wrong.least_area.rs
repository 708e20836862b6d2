// Ignores a very small shared area.

fn overlaps(a: Rect, b: Rect) -> bool {
    let width = a.right().min(b.right()) - a.x.max(b.x);
    let height = a.bottom().min(b.bottom()) - a.y.max(b.y);
    width > 0.0 && width * height > 0.01
}
