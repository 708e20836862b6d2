//! A window and a pixel buffer, and nothing else: the heart of what the platform does.
//!
//! `cargo run -p chapter01 --example bare_window`

use minifb::{Key, Window, WindowOptions};
use std::process::ExitCode;

const WIDTH: usize = 360;
const HEIGHT: usize = 640;

// ANCHOR: pixels
/// One `0x00RRGGBB` for each pixel, row after row.
fn gradient() -> Vec<u32> {
    let mut pixels = vec![0; WIDTH * HEIGHT];
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let red = (x * 255 / WIDTH) as u32;
            let green = (y * 255 / HEIGHT) as u32;
            let blue = 160;
            pixels[y * WIDTH + x] = (red << 16) | (green << 8) | blue;
        }
    }
    pixels
}
// ANCHOR_END: pixels

// ANCHOR: window
fn show(pixels: &[u32]) -> minifb::Result<()> {
    let options = WindowOptions::default();
    let mut window = Window::new("A bare window", WIDTH, HEIGHT, options)?;
    window.set_target_fps(60);

    while window.is_open() && !window.is_key_down(Key::Escape) {
        // Shows the pixels, reads the keys, and waits for the next frame.
        window.update_with_buffer(pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}
// ANCHOR_END: window

fn main() -> ExitCode {
    platform::avoid_input_method_crash();
    if let Err(error) = show(&gradient()) {
        eprintln!("error: {error}");
        eprintln!("This example needs a display. Without one, try:");
        eprintln!("  cargo run -p chapter01 -- --headless --screenshot frame.png");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
