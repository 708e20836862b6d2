// Stays put when it is very near.

fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let way = target - position;
    if way.length() < 0.001 {
        position
    } else {
        position + way / way.length() * step.min(way.length())
    }
}
