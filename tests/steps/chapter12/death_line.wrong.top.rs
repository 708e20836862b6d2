// Tests the top of the bird, so it sinks until it is buried.

// ANCHOR: mistake
fn land(bird: &mut Bird, line: f32) -> bool {
    if bird.position.y <= line {
        return false;
    }
    bird.position.y = line;
    bird.speed = 0.0;
    true
}
// ANCHOR_END: mistake
