// Takes a step on each axis, so it is faster on a diagonal and flies a bent line.

// ANCHOR: mistake
fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let way = target - position;
    position + Vec2::new(way.x.clamp(-step, step), way.y.clamp(-step, step))
}
// ANCHOR_END: mistake
