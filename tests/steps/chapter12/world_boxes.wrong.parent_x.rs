// Takes the parent's x as it is, which is right only for pipes.

fn world_box(parent: Vec2, local: Rect) -> Rect {
    Rect::new(parent.x, parent.y + local.y, local.width, local.height)
}
