// Tells kinds apart by their size.

fn count_pickups(pickups: &Events<Pickup>, kind: Kind) -> u32 {
    pickups
        .read()
        .iter()
        .filter(|pickup| pickup.kind.size == kind.size)
        .count() as u32
}
