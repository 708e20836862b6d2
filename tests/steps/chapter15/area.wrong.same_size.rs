// Assumes that b is as large as a.

pub fn shared_area(a: &Mask, b: &Mask, dx: i32, dy: i32) -> Option<Area> {
    let (left, top) = (dx.max(0), dy.max(0));
    let (right, bottom) = (
        (dx + a.width()).min(a.width()),
        (dy + a.height()).min(a.height()),
    );
    (left < right && top < bottom).then_some(Area {
        left,
        top,
        right,
        bottom,
    })
}
