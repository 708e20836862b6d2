// Undoes the scale, but turns the wrong way.

fn to_image(&self, point: Vec2) -> Vec2 {
    let Vec2 { x, y } = (point - self.position) / self.scale;
    let (sin, cos) = self.angle.sin_cos();
    Vec2::new(x * cos - y * sin, x * sin + y * cos) + self.anchor
}
