// Remembers a floor until the body goes up.

pub fn advance(&mut self, terrain: &Terrain) {
    let by = self.velocity;
    let stopped_x = move_x(&mut self.rect, by.x, terrain);
    let stopped_y = move_y(&mut self.rect, by.y, terrain);
    self.met = Sides {
        left: stopped_x && by.x < 0.0,
        right: stopped_x && by.x > 0.0,
        ceiling: stopped_y && by.y < 0.0,
        floor: (stopped_y && by.y > 0.0) || (self.met.floor && by.y == 0.0),
    };
    if stopped_x {
        self.velocity.x = 0.0;
    }
    if stopped_y {
        self.velocity.y = 0.0;
    }
}
