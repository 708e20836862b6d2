// Asks b about a's coordinates.

// ANCHOR: mistake
pub fn pixels_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    for y in area.top..area.bottom {
        for x in area.left..area.right {
            if a.is_solid(x, y) && b.is_solid(x, y) {
                return true;
            }
        }
    }
    false
}
// ANCHOR_END: mistake
