// Goes both ways when they are equally short.

pub fn push_out(a: Rect, b: Rect) -> Option<Vec2> {
    let away = a.centre() - b.centre();
    let across = (a.width + b.width) / 2.0 - away.x.abs();
    let down = (a.height + b.height) / 2.0 - away.y.abs();
    if across <= 0.0 || down <= 0.0 {
        None
    } else if across == down {
        Some(Vec2::new(across.copysign(away.x), down.copysign(away.y)))
    } else if across < down {
        Some(Vec2::new(across.copysign(away.x), 0.0))
    } else {
        Some(Vec2::new(0.0, down.copysign(away.y)))
    }
}
