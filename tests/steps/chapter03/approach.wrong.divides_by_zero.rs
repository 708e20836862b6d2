// Never overshoots, but divides 0 by 0 when the bird is on its target.

fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let way = target - position;
    position + way / way.length() * step.min(way.length())
}
