// Works with a distance and a bearing from the pin.

fn to_image(&self, point: Vec2) -> Vec2 {
    let arm = (point - self.position) / self.scale;
    let bearing = arm.y.atan2(arm.x) - self.angle;
    self.anchor + Vec2::new(bearing.cos(), bearing.sin()) * arm.length()
}
