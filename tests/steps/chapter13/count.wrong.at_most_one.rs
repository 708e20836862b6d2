// Counts two pickups on one tick as one.

fn count_pickups(pickups: &Events<Pickup>, kind: Kind) -> u32 {
    u32::from(pickups.read().iter().any(|pickup| pickup.kind == kind))
}
