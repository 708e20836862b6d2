// Visits the whole canvas, since an image is clear outside itself, and skips what is 0.

fn draw_image(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    for (index, under) in canvas.pixels.iter_mut().enumerate() {
        let (column, row) = (index as i32 % canvas.width, index as i32 / canvas.width);
        let over = image.pixel(column - x, row - y);
        if over != 0 {
            *under = blend(*under, over);
        }
    }
}
