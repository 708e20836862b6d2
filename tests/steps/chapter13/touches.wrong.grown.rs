// Grows one box by a pixel, which also catches boxes that are nearly a pixel apart.

// ANCHOR: mistake
fn touches(a: Rect, b: Rect) -> bool {
    let grown = Rect::new(a.x - 1.0, a.y - 1.0, a.width + 2.0, a.height + 2.0);
    chapter12::overlaps(grown, b)
}
// ANCHOR_END: mistake
