// Reads no more of an image than a screen's width.

fn draw_image(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    for row in y.max(0)..(y + image.height()).min(canvas.height) {
        for column in x.max(0)..(x + image.width().min(360)).min(canvas.width) {
            let pixel = image.pixel(column - x, row - y);
            let under = &mut canvas.row_mut(row)[column as usize];
            *under = blend(*under, pixel);
        }
    }
}
