// Gives an area with no pixel in it for masks that lie side by side.

pub fn shared_area(a: &Mask, b: &Mask, dx: i32, dy: i32) -> Option<Area> {
    let (left, top) = (dx.max(0), dy.max(0));
    let (right, bottom) = (
        (dx + b.width()).min(a.width()),
        (dy + b.height()).min(a.height()),
    );
    (left <= right && top <= bottom).then_some(Area {
        left,
        top,
        right,
        bottom,
    })
}
