// Stops at the end of the first word.

fn shared_area(a: &Mask, b: &Mask, dx: i32, dy: i32) -> Option<Area> {
    let area = Area {
        left: dx.max(0),
        top: dy.max(0),
        right: (dx + b.width()).min(a.width()).min(64),
        bottom: (dy + b.height()).min(a.height()),
    };
    (area.left < area.right && area.top < area.bottom).then_some(area)
}
