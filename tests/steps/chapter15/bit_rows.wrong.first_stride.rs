// Compares only the first 64 columns of the shared area.

pub fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    let x = area.left;
    (area.top..area.bottom).any(|y| bits_from(a.row(y), x) & bits_from(b.row(y - dy), x - dx) != 0)
}
