// Counts every pickup, whatever its kind.

fn count_pickups(pickups: &Events<Pickup>, _kind: Kind) -> u32 {
    pickups.read().len() as u32
}
