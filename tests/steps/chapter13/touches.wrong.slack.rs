// Makes `overlaps` generous with a tiny margin.

fn touches(a: Rect, b: Rect) -> bool {
    let grown = Rect::new(a.x - 0.001, a.y - 0.001, a.width + 0.002, a.height + 0.002);
    chapter12::overlaps(grown, b)
}
