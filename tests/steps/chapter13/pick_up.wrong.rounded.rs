// Reports the pixel where the item was drawn.

fn pick_up(&mut self, reached: impl Fn(&Item) -> bool, pickups: &mut Events<Pickup>) {
    while let Some(item) = self.in_play.remove_first(&reached) {
        let (x, y) = item.position.to_pixel();
        pickups.send(Pickup {
            kind: item.kind,
            position: Vec2::new(x as f32, y as f32),
        });
        self.pool.put(item);
    }
}
