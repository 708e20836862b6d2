// Reads the shared bits as a signed number, in which bit 63 is negative.

fn words_overlap(a: &[u64], a_start: i32, b: &[u64], b_start: i32) -> bool {
    a.iter()
        .zip(b)
        .any(|(a, b)| ((a >> a_start) & (b >> b_start)) as i64 > 0)
}
