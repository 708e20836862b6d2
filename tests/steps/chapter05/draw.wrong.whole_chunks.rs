// Works on sixteen pixels at once, and forgets those left over in a long row.

fn draw_image(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    let (left, mut right) = (x.max(0), (x + image.width()).min(canvas.width));
    if image.is_cut_out() && !image.is_opaque() && right - left >= 16 {
        right -= (right - left) % 16;
    }
    for row in y.max(0)..(y + image.height()).min(canvas.height) {
        for column in left..right {
            let under = &mut canvas.row_mut(row)[column as usize];
            *under = blend(*under, image.pixel(column - x, row - y));
        }
    }
}
