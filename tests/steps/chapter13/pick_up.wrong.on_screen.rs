// Leaves an item that is partly off the screen.

fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
    while let Some(item) = self
        .in_play
        .remove_first(|item| item.position.x >= 0.0 && reached(item))
    {
        pickups.send(Pickup {
            kind: item.kind,
            position: item.position,
        });
        self.pool.put(item);
    }
}
