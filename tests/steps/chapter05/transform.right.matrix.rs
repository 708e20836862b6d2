// Folds the scale into the turn, and applies that to the point and the pin apart.

fn to_image(&self, point: Vec2) -> Vec2 {
    let back = std::f32::consts::TAU - self.angle;
    let (a, b) = (back.cos() / self.scale, back.sin() / self.scale);
    let apply = |v: Vec2| Vec2::new(a * v.x - b * v.y, b * v.x + a * v.y);
    apply(point) + (self.anchor - apply(self.position))
}
