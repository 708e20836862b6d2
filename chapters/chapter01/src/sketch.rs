//! A bird and a landscape made of rectangles, to use until there are sprites.

use platform::{Canvas, HEIGHT, Vec2, WIDTH};

use crate::{BLUE, CREAM, GOLD, INK, ORANGE, fill_rect, rgb, set_pixel};

// ANCHOR: bird
/// The bird's box, in pixels.
pub const BIRD_SIZE: Vec2 = Vec2::new(32.0, 24.0);
/// Where the top left corner of the bird's box starts.
pub const BIRD_START: Vec2 = Vec2::new(80.0, 208.0);
/// The first row of the ground, which is 112 pixels high.
pub const GROUND_TOP: i32 = HEIGHT - 112;

/// Draws the bird with the top left corner of its box at `at`.
pub fn sketch_bird(canvas: &mut Canvas, at: Vec2) {
    let (x, y) = at.to_pixel();
    fill_rect(canvas, x, y, 32, 24, INK); // outline
    fill_rect(canvas, x + 2, y + 2, 28, 20, BLUE); // body
    fill_rect(canvas, x + 14, y + 14, 16, 8, ORANGE); // breast
    fill_rect(canvas, x + 4, y + 10, 10, 4, CREAM); // wing
    fill_rect(canvas, x + 19, y + 4, 6, 6, CREAM); // eye
    fill_rect(canvas, x + 22, y + 6, 3, 3, INK); // pupil
    fill_rect(canvas, x + 26, y + 10, 6, 4, GOLD); // beak
}
// ANCHOR_END: bird

// ANCHOR: landscape
/// Draws sky, sun and ground. What is drawn later covers what came before.
pub fn sketch_landscape(canvas: &mut Canvas) {
    sketch_sky(canvas);
    sketch_sun(canvas, WIDTH - 24, 64, 44);

    // Like the sun, this cloud hangs over an edge.
    fill_rect(canvas, -30, 120, 96, 22, CREAM);
    fill_rect(canvas, -10, 104, 52, 16, CREAM);

    let hill = rgb(123, 169, 166);
    fill_rect(canvas, -20, GROUND_TOP - 56, 150, 56, hill);
    fill_rect(canvas, 30, GROUND_TOP - 88, 64, 32, hill);
    fill_rect(canvas, 210, GROUND_TOP - 40, 170, 40, hill);

    let grass = rgb(116, 178, 79);
    fill_rect(canvas, 0, GROUND_TOP, WIDTH, 112, rgb(125, 82, 64));
    fill_rect(canvas, 0, GROUND_TOP, WIDTH, 16, grass);
    for x in 0..WIDTH {
        // Blades of grass, each a column of 0 to 4 single pixels.
        for height in 1..=(x * x) % 7 {
            set_pixel(canvas, x, GROUND_TOP - height, grass);
        }
    }
}
// ANCHOR_END: landscape

// ANCHOR: sky
/// Fills every row, in bands that grow paler towards the ground.
fn sketch_sky(canvas: &mut Canvas) {
    for y in 0..canvas.height {
        let band = (y / 48).min(10) as u8;
        let colour = rgb(124 + 8 * band, 194 + 4 * band, 232);
        canvas.row_mut(y).fill(colour);
    }
}
// ANCHOR_END: sky

// ANCHOR: sun
/// Paints every pixel that is less than `radius` from (`x`, `y`).
fn sketch_sun(canvas: &mut Canvas, x: i32, y: i32, radius: i32) {
    for down in -radius..radius {
        for across in -radius..radius {
            if across * across + down * down < radius * radius {
                set_pixel(canvas, x + across, y + down, GOLD);
            }
        }
    }
}
// ANCHOR_END: sun
