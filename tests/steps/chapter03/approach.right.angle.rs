// Finds the direction as an angle.

fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let (across, down) = (target.x - position.x, target.y - position.y);
    let (angle, length) = (down.atan2(across), across.hypot(down).min(step));
    position + Vec2::new(angle.cos(), angle.sin()) * length
}
