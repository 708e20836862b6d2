// Tries each pair of bits, and each column.

fn words_overlap(a: &[u64], a_start: i32, b: &[u64], b_start: i32) -> bool {
    let length = 64 - a_start.max(b_start);
    (0..a.len().min(b.len())).any(|row| {
        (0..length).any(|along| {
            a[row] & (1 << (a_start + along)) != 0 && b[row] & (1 << (b_start + along)) != 0
        })
    })
}

fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    shared_area(a, b, dx, dy).is_some_and(|area| {
        (area.left..area.right)
            .filter(|x| *x == area.left || x % 64 == 0 || (x - dx) % 64 == 0)
            .any(|x| {
                words_overlap(
                    b.words_down(x - dx, area.top - dy),
                    (x - dx) & 63,
                    a.words_down(x, area.top),
                    x & 63,
                )
            })
    })
}
