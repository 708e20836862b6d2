// Calls everything a hit.

fn overlaps(_a: Rect, _b: Rect) -> bool {
    true
}
