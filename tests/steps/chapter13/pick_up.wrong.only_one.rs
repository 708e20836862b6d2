// Picks up at most one item a tick.

fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
    if let Some(item) = self.in_play.remove_first(reached) {
        pickups.send(Pickup {
            kind: item.kind,
            position: item.position,
        });
        self.pool.put(item);
    }
}
