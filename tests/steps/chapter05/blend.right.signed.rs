// Moves each channel by a signed difference, rounded down.

fn blend(under: u32, over: u32) -> u32 {
    let (under, over) = (under.to_le_bytes(), over.to_le_bytes());
    u32::from_le_bytes(std::array::from_fn(|i| {
        let way = i32::from(over[i]) - i32::from(under[i]);
        (i32::from(under[i]) + (way * i32::from(over[3])).div_euclid(255)) as u8
    }))
}
