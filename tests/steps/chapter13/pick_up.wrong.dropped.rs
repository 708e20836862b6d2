// Lets the item drop, so the next one must be made from nothing.

fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
    while let Some(item) = self.in_play.remove_first(&reached) {
        pickups.send(Pickup {
            kind: item.kind,
            position: item.position,
        });
    }
}
