// Arrives from a hundredth of a pixel too far.

fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let way = target - position;
    if way.length() <= step + 0.01 {
        target
    } else {
        position + way / way.length() * step
    }
}
