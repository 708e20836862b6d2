// Shifts the way that the pixels move on the screen, which is not the way that the bits do.

pub fn words_overlap(a: &[u64], a_start: i32, b: &[u64], b_start: i32) -> bool {
    let mut pairs = a.iter().zip(b);
    pairs.any(|(a_word, b_word)| (a_word << a_start) & (b_word << b_start) != 0)
}
