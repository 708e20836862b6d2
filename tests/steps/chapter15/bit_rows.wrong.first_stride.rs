// Compares only the first strip of each mask that the shared area reaches.

pub fn bits_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    let (x, y) = (area.left, area.top);
    let (a_words, b_words) = (a.words_down(x, y), b.words_down(x - dx, y - dy));
    words_overlap(a_words, x % 64, b_words, (x - dx) % 64)
}
