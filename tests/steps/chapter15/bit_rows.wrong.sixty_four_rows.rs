// Takes a strip to be 64 high as well as 64 wide.

fn words_overlap(a: &[u64], a_start: i32, b: &[u64], b_start: i32) -> bool {
    a.iter()
        .zip(b)
        .take(64)
        .any(|(a, b)| (a >> a_start) & (b >> b_start) != 0)
}
