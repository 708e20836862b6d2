// Takes a small angle for none.

fn to_image(&self, point: Vec2) -> Vec2 {
    let angle = if self.angle.abs() < 0.001 {
        0.0
    } else {
        self.angle
    };
    let (sin, cos) = angle.sin_cos();
    let d = point - self.position;
    Vec2::new(d.x * cos + d.y * sin, d.y * cos - d.x * sin) / self.scale + self.anchor
}
