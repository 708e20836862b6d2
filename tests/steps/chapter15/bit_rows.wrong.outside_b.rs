// Takes the offset for a row of b, and so asks for words outside it.

fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    let mut x = area.left;
    while x < area.right {
        let (a_start, b_start) = (x % 64, (x - dx) % 64);
        if words_overlap(
            a.words_down(x, area.top),
            a_start,
            b.words_down(x - dx, dy),
            b_start,
        ) {
            return true;
        }
        x += 64 - a_start.max(b_start);
    }
    false
}
