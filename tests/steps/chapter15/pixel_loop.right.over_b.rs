// Visits all of b, and lets `is_solid` deal with what lies outside a.

pub fn pixels_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    (0..b.height()).any(|y| (0..b.width()).any(|x| b.is_solid(x, y) && a.is_solid(x + dx, y + dy)))
}
