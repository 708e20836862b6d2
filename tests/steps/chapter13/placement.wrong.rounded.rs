// Rounds the height to a whole pixel.

fn place_in_gap(gap: Gap, size: Vec2, share: f32) -> Vec2 {
    let x = WIDTH as f32 + (PIPE_SIZE.x - size.x) / 2.0;
    let y = lerp(
        gap.top + MARGIN,
        gap.top + gap.height - MARGIN - size.y,
        share,
    );
    Vec2::new(x, y.round())
}
