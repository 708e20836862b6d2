// Mixes the highest place with the lowest.

fn place_in_gap(gap: Gap, size: Vec2, share: f32) -> Vec2 {
    let highest = gap.top + MARGIN;
    let lowest = gap.top + gap.height - MARGIN - size.y;
    let middle = WIDTH as f32 + PIPE_SIZE.x * 0.5;
    Vec2::new(
        middle - size.x * 0.5,
        highest * (1.0 - share) + lowest * share,
    )
}
