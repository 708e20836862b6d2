// Leaves out the last row.

fn pixels_overlap(a: &Mask, b: &Mask, dx: i32, dy: i32) -> bool {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return false;
    };
    (area.top..area.bottom - 1)
        .any(|y| (area.left..area.right).any(|x| a.is_solid(x, y) && b.is_solid(x - dx, y - dy)))
}
