// Puts the box on the pixel where it is drawn.

fn world_box(parent: Vec2, local: Rect) -> Rect {
    let corner = parent + local.position();
    Rect::new(
        corner.x.floor(),
        corner.y.floor(),
        local.width,
        local.height,
    )
}
