// Turns and scales forwards, so the image turns the other way and shrinks.

fn to_image(&self, point: Vec2) -> Vec2 {
    let Vec2 { x, y } = point - self.position;
    // ANCHOR: mistake
    let (sin, cos) = self.angle.sin_cos();
    Vec2::new(x * cos - y * sin, x * sin + y * cos) * self.scale + self.anchor
    // ANCHOR_END: mistake
}
