// A plain loop.

fn count_pickups(pickups: &Events<Pickup>, kind: Kind) -> u32 {
    let mut count = 0;
    for pickup in pickups.read() {
        if kind == pickup.kind {
            count += 1;
        }
    }
    count
}
