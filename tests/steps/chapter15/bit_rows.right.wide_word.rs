// Joins two words into a u128, and goes row by row.

pub fn bits_from(row: &[u64], x: i32) -> u64 {
    let word = |index: i32| u128::from(row.get(index as usize).copied().unwrap_or(0));
    (((word(x / 64 + 1) << 64) | word(x / 64)) >> (x % 64)) as u64
}

pub fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let mut shared = 0;
    if let Some(area) = shared_area(a, b, dx, dy) {
        for y in area.top..area.bottom {
            let mut x = area.left;
            while x < area.right {
                shared |= bits_from(a.row(y), x) & bits_from(b.row(y - dy), x - dx);
                x += 64;
            }
        }
    }
    shared > 0
}
