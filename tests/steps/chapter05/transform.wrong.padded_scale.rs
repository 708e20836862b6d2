// Guards the division with a least scale.

fn to_image(&self, point: Vec2) -> Vec2 {
    let (sin, cos) = self.angle.sin_cos();
    let d = point - self.position;
    Vec2::new(d.x * cos + d.y * sin, d.y * cos - d.x * sin) / self.scale.max(0.1) + self.anchor
}
