//! The code in the answers to chapter 01's challenges.

use chapter01::{fill_rect, rgb, set_pixel};
use platform::Canvas;

// ANCHOR: channels
fn channels(colour: u32) -> (u8, u8, u8) {
    let byte = |shift: u32| ((colour >> shift) & 0xff) as u8;
    (byte(16), byte(8), byte(0))
}
// ANCHOR_END: channels

// ANCHOR: stroke_rect
fn stroke_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    if width > 0 && height > 0 {
        fill_rect(canvas, x, y, width, 1, colour);
        fill_rect(canvas, x, y + height - 1, width, 1, colour);
        fill_rect(canvas, x, y, 1, height, colour);
        fill_rect(canvas, x + width - 1, y, 1, height, colour);
    }
}
// ANCHOR_END: stroke_rect

#[test]
fn the_birds_corner_has_index_74960() {
    let mut canvas = Canvas::new(360, 640);
    set_pixel(&mut canvas, 80, 208, 1);
    assert_eq!(canvas.pixels[74_960], 1);
}

#[test]
fn channels_undoes_rgb() {
    assert_eq!(channels(rgb(255, 201, 77)), (255, 201, 77));
}

#[test]
fn an_outline_is_open_where_it_is_clipped() {
    let mut canvas = Canvas::new(4, 3);
    stroke_rect(&mut canvas, -1, 0, 4, 3, 1);
    assert_eq!(canvas.pixels, [1, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0]);
}
