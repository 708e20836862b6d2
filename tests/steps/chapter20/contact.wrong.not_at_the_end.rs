// Leaves out a contact at the very end of the move.

pub fn contact(a: Rect, by: Vec2, b: Rect) -> Option<Contact> {
    let beside = by.x == 0.0 && !spans_overlap(a.x, a.right(), b.x, b.right());
    let over_or_under = by.y == 0.0 && !spans_overlap(a.y, a.bottom(), b.y, b.bottom());
    if beside || over_or_under {
        return None;
    }

    let x = touch_times(a.x, a.right(), b.x, b.right(), by.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), by.y)?;
    let (time, normal) = if x.enter > y.enter {
        (x.enter, Vec2::new(-by.x.signum(), 0.0))
    } else {
        (y.enter, Vec2::new(0.0, -by.y.signum()))
    };
    let goes_in = time < x.leave.min(y.leave);
    (goes_in && (0.0..1.0).contains(&time)).then_some(Contact { time, normal })
}
