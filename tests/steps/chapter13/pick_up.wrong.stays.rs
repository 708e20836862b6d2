// Leaves the item in play, so it is picked up again on every tick.

// ANCHOR: mistake
fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
    for item in self.in_play.children() {
        if reached(item) {
            pickups.send(Pickup {
                kind: item.kind,
                position: item.position,
            });
        }
    }
}
// ANCHOR_END: mistake
