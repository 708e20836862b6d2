// Always goes on by 64 columns. It works for every mask up to 64 pixels wide.

// ANCHOR: mistake
pub fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    (area.left..area.right).step_by(64).any(|x| {
        let a_words = a.words_down(x, area.top);
        let b_words = b.words_down(x - dx, area.top - dy);
        words_overlap(a_words, x % 64, b_words, (x - dx) % 64)
    })
}
// ANCHOR_END: mistake
