// Guards the division by adding to the distance.

fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let way = target - position;
    if way.length() <= step {
        target
    } else {
        position + way / (way.length() + 0.001) * step
    }
}
