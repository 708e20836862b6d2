// Sends a ray from the middle of a at b grown by a, in f64.

fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    let (apart, reach) = (b.centre() - a.centre(), (a.size() + b.size()) / 2.0);
    let way = a_move - b_move;
    let (mut first, mut last) = (0.0_f64, 1.0_f64);
    for axis in [[apart.x, reach.x, way.x], [apart.y, reach.y, way.y]] {
        let [apart, reach, way] = axis.map(f64::from);
        if way != 0.0 {
            let (inverse, reach) = (way.recip(), reach.copysign(way));
            first = first.max((apart - reach) * inverse);
            last = last.min((apart + reach) * inverse);
        } else if apart.abs() > reach {
            return None;
        }
    }
    (first <= last).then_some(first as f32)
}
