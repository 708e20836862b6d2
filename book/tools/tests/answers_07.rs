//! The answers to chapter 07's challenges.

use chapter01::CREAM;
use chapter06::GameObject;
use chapter07::Scroller;
use platform::{Canvas, Image, Vec2};

#[test]
fn the_scenery_repeats_after_360_ticks() {
    let (mut sky, mut ground) = (Scroller::sky().unwrap(), Scroller::ground().unwrap());
    let first = (1..).find(|_| {
        sky.update();
        ground.update();
        sky.offset == 0.0 && ground.offset == 0.0
    });
    assert_eq!(first, Some(360));
}

// ANCHOR: wind
/// A streak of wind, 40 pixels long, in every 250 pixels.
fn wind() -> Scroller {
    let mut pixels = vec![0; 250];
    pixels[..40].fill(0xff00_0000 | CREAM);
    Scroller::new(Image::new(250, 1, pixels), 300.0, 9.0)
}
// ANCHOR_END: wind

#[test]
fn the_wind_moves_nine_pixels_a_tick() {
    let (mut wind, mut canvas) = (wind(), Canvas::new(360, 1));
    wind.update();
    wind.draw(&mut canvas, Vec2::ZERO);
    let lit: Vec<usize> = (0..360).filter(|&x| canvas.pixels[x] != 0).collect();
    assert_eq!(lit, (0..31).chain(241..281).collect::<Vec<_>>());
}

#[test]
fn an_unwrapped_offset_stops_after_78_hours() {
    let (mut offset, mut ticks) = (0.0_f32, 0);
    while offset + 4.0 != offset {
        offset += 4.0;
        ticks += 1;
    }
    assert_eq!((offset, ticks), (67_108_864.0, 16_777_216));
    assert_eq!((f64::from(ticks) / 216_000.0).round(), 78.0);
}
