// Sends all the events, then removes all the items.

fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
    for item in self.in_play.children().iter().filter(|item| reached(item)) {
        pickups.send(Pickup {
            kind: self.kind,
            position: item.rect().position(),
        });
    }
    while let Some(item) = self.in_play.remove_first(|item| reached(item)) {
        self.pool.put(item);
    }
}
