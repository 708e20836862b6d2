// Tests each of the image's pixels against the canvas's edges.

fn draw_image(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    for row in 0..image.height() {
        for column in 0..image.width() {
            let (to_x, to_y) = (x + column, y + row);
            if to_x >= 0 && to_x < canvas.width && to_y >= 0 && to_y < canvas.height {
                let index = (to_y * canvas.width + to_x) as usize;
                canvas.pixels[index] = blend(canvas.pixels[index], image.pixel(column, row));
            }
        }
    }
}
