// Shifts only one word into line, and looks for the columns at which a strip begins.

pub fn words_overlap(a: &[u64], a_start: i32, b: &[u64], b_start: i32) -> bool {
    (0..a.len().min(b.len())).any(|row| ((a[row] >> a_start) << b_start) & b[row] > 0)
}

pub fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    shared_area(a, b, dx, dy).is_some_and(|area| {
        (area.left..area.right)
            .filter(|x| *x == area.left || x % 64 == 0 || (x - dx) % 64 == 0)
            .any(|x| {
                let theirs = b.words_down(x - dx, area.top - dy);
                words_overlap(a.words_down(x, area.top), x % 64, theirs, (x - dx) % 64)
            })
    })
}
