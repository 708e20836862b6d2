// Pools only the last item of a tick.

fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
    let mut last = None;
    while let Some(item) = self.in_play.remove_first(&reached) {
        pickups.send(Pickup {
            kind: item.kind,
            position: item.position,
        });
        last = Some(item);
    }
    if let Some(item) = last {
        self.pool.put(item);
    }
}
