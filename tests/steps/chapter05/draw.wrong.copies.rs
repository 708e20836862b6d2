// Copies the image's pixels, clear ones too.

// ANCHOR: mistake
fn draw_image(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    for row in 0..image.height() {
        for column in 0..image.width() {
            let pixel = image.pixel(column, row);
            chapter01::set_pixel(canvas, x + column, y + row, pixel);
        }
    }
}
// ANCHOR_END: mistake
