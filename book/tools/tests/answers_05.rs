//! The code in the answers to chapter 05's challenges.

use chapter05::{Transform, alpha};
use platform::{Image, Vec2};

// ANCHOR: mirrored
fn mirrored(image: &Image) -> Image {
    let mut pixels = Vec::new();
    for y in 0..image.height() {
        pixels.extend(image.row(y).iter().rev());
    }
    Image::new(image.width(), image.height(), pixels)
}
// ANCHOR_END: mirrored

// ANCHOR: faded
fn faded(pixel: u32, opacity: u8) -> u32 {
    let alpha = alpha(pixel) * u32::from(opacity) / 255;
    (alpha << 24) | (pixel & 0xff_ffff)
}
// ANCHOR_END: faded

// ANCHOR: to_canvas
fn to_canvas(transform: Transform, point: Vec2) -> Vec2 {
    let Vec2 { x, y } = (point - transform.anchor) * transform.scale;
    let (sin, cos) = transform.angle.sin_cos();
    transform.position + Vec2::new(x * cos - y * sin, x * sin + y * cos)
}
// ANCHOR_END: to_canvas

#[test]
fn a_mirror_reverses_each_row() {
    let image = Image::new(3, 2, vec![1, 2, 3, 4, 5, 6]);
    assert_eq!(mirrored(&image), Image::new(3, 2, vec![3, 2, 1, 6, 5, 4]));
}

#[test]
fn fading_keeps_clear_pixels_clear() {
    assert_eq!(faded(0xff12_3456, 128), 0x8012_3456);
    assert_eq!(faded(0x0012_3456, 128), 0x0012_3456);
}

#[test]
fn the_beak_points_down() {
    let transform = Transform {
        anchor: Vec2::new(16.0, 12.0),
        position: Vec2::new(100.0, 200.0),
        scale: 2.0,
        angle: 90.0_f32.to_radians(),
    };
    let beak = to_canvas(transform, Vec2::new(32.0, 12.0));
    assert!((beak - Vec2::new(100.0, 232.0)).length() < 0.001);
    let eye = Vec2::new(24.0, 7.0);
    assert!((transform.to_image(to_canvas(transform, eye)) - eye).length() < 0.001);
}
