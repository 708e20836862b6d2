// Tries each side of b that faces the move, with no `touch_times`.

pub fn contact(a: Rect, by: Vec2, b: Rect) -> Option<Contact> {
    let x_gap = if by.x > 0.0 {
        b.x - a.right()
    } else {
        b.right() - a.x
    };
    let y_gap = if by.y > 0.0 {
        b.y - a.bottom()
    } else {
        b.bottom() - a.y
    };
    let top_or_bottom = (y_gap * by.y.recip(), Vec2::new(0.0, -by.y.signum()));
    let side = (x_gap * by.x.recip(), Vec2::new(-by.x.signum(), 0.0));
    // Whether two spans, this far apart, overlap now or are just about to.
    let level = |apart: f32, reach: f32, speed: f32| {
        apart.abs() < reach || (apart.abs() == reach && apart * speed > 0.0)
    };
    let reach = (a.size() + b.size()) / 2.0;
    [top_or_bottom, side]
        .into_iter()
        .find_map(|(time, normal)| {
            let apart = b.centre() - a.centre() - by * time;
            let is_level = if normal.x == 0.0 {
                level(apart.x, reach.x, by.x)
            } else {
                level(apart.y, reach.y, by.y)
            };
            (is_level && (0.0..=1.0).contains(&time)).then_some(Contact { time, normal })
        })
}
