// Always takes a whole step, so it passes the target and comes back for ever.

// ANCHOR: mistake
fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    if position == target {
        return target;
    }
    let way = target - position;
    position + way / way.length() * step
}
// ANCHOR_END: mistake
