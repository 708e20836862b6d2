// Stops at the boxes.

pub fn pixels_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    shared_area(a, b, dx, dy).is_some()
}
