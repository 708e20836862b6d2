// Goes back to the start, and loses the overshoot.
fn wrap(offset: f32, width: f32) -> f32 {
    if offset >= width { 0.0 } else { offset }
}
