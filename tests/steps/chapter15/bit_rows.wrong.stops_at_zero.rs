// Takes an empty word to be the end of the list.

fn words_overlap(a: &[u64], a_start: i32, b: &[u64], b_start: i32) -> bool {
    a.iter()
        .zip(b)
        .take_while(|(a, _)| **a != 0)
        .any(|(a, b)| (a >> a_start) & (b >> b_start) != 0)
}
