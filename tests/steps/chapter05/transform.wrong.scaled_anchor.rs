// Adds the anchor before undoing the scale.

fn to_image(&self, point: Vec2) -> Vec2 {
    let Vec2 { x, y } = point - self.position;
    let (sin, cos) = (-self.angle).sin_cos();
    (Vec2::new(x * cos - y * sin, x * sin + y * cos) + self.anchor) / self.scale
}
