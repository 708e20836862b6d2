// Rounds the size.

fn world_box(parent: Vec2, local: Rect) -> Rect {
    Rect::new(
        parent.x + local.x,
        parent.y + local.y,
        local.width.round(),
        local.height.round(),
    )
}
