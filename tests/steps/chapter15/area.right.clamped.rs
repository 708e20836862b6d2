// Clamps b's four edges to a.

pub fn shared_area(a: &Mask, b: &Mask, dx: i32, dy: i32) -> Option<Area> {
    let (left, top) = (dx.clamp(0, a.width()), dy.clamp(0, a.height()));
    let (right, bottom) = (
        (dx + b.width()).clamp(0, a.width()),
        (dy + b.height()).clamp(0, a.height()),
    );
    ((right - left) * (bottom - top) != 0).then_some(Area {
        left,
        top,
        right,
        bottom,
    })
}
