// Finds the nearest edge in the way first, and moves afterwards.

pub fn move_y(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let from = *rect;
    let in_line = terrain
        .tiles_along(from, Vec2::new(0.0, by))
        .filter(|it| it.rect.x < from.right() && from.x < it.rect.right());
    let wanted = from.y + by;
    rect.y = if by > 0.0 {
        in_line
            .filter(|it| it.rect.y >= from.bottom())
            .map(|it| it.rect.y - from.height)
            .fold(wanted, f32::min)
    } else {
        in_line
            .filter(|it| !it.one_way && it.rect.bottom() <= from.y)
            .map(|it| it.rect.bottom())
            .fold(wanted, f32::max)
    };
    rect.y != wanted
}

pub fn advance(&mut self, terrain: &Terrain) {
    self.met = Sides::default();
    if move_x(&mut self.rect, self.velocity.x, terrain) {
        self.met.right = self.velocity.x > 0.0;
        self.met.left = !self.met.right;
        self.velocity.x = 0.0;
    }
    if move_y(&mut self.rect, self.velocity.y, terrain) {
        self.met.floor = self.velocity.y > 0.0;
        self.met.ceiling = !self.met.floor;
        self.velocity.y = 0.0;
    }
}
