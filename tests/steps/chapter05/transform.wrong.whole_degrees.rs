// Rounds the angle to whole degrees.

fn to_image(&self, point: Vec2) -> Vec2 {
    let (sin, cos) = self.angle.to_degrees().round().to_radians().sin_cos();
    let d = point - self.position;
    Vec2::new(d.x * cos + d.y * sin, d.y * cos - d.x * sin) / self.scale + self.anchor
}
