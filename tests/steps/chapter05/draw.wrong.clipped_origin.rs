// Reads the image from its first column even when that column was cut away.

fn draw_image(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    let (left, top) = (x.max(0), y.max(0));
    for row in top..(y + image.height()).min(canvas.height) {
        for column in left..(x + image.width()).min(canvas.width) {
            let pixel = &mut canvas.row_mut(row)[column as usize];
            // ANCHOR: mistake
            *pixel = blend(*pixel, image.pixel(column - left, row - top));
            // ANCHOR_END: mistake
        }
    }
}
