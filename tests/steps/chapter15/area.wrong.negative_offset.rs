// Forgets that b may start above a, or to its left.

pub fn shared_area(a: &Mask, b: &Mask, dx: i32, dy: i32) -> Option<Area> {
    let (left, top) = (dx, dy);
    let (right, bottom) = (
        (dx + b.width()).min(a.width()),
        (dy + b.height()).min(a.height()),
    );
    (left < right && top < bottom).then_some(Area {
        left,
        top,
        right,
        bottom,
    })
}
