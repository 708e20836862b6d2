//! The PNG of a failure: expected, yours and the difference, side by side. And the parts that
//! a project's pictures are made of.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use platform::{Canvas, TextStyle, draw_text};

use crate::picture::{paint, same};
use crate::show::{Show, rounded};

/// Pictures are enlarged to about this many pixels, and flights are plotted at it.
const PANEL: i32 = 300;
const MARGIN: i32 = 16;
const HEADING: i32 = 40;

pub(crate) const PAGE: u32 = 0x3A_4058;
const PLOT: u32 = 0x1C_2030;
pub(crate) const EXPECTED: u32 = 0x7B_D88F;
pub(crate) const YOURS: u32 = 0xFF_D166;
pub(crate) const DIFFERENT: u32 = 0xFF_4D6D;

pub(crate) fn of_pictures(expected: &Canvas, yours: &Canvas, tolerance: u8) -> Canvas {
    let mut difference = blank(expected.width, expected.height, DIFFERENT);
    for (index, pixel) in difference.pixels.iter_mut().enumerate() {
        if same(expected.pixels[index], yours.pixels[index], tolerance) {
            // A quarter as bright, so that the differences stand out.
            *pixel = (expected.pixels[index] >> 2) & 0x3F_3F3F;
        }
    }
    let zoom = (PANEL / expected.width.max(expected.height)).max(1);
    page([expected, yours, &difference].map(|canvas| {
        paint(canvas.width * zoom, canvas.height * zoom, &|x, y| {
            let on_grid = zoom >= 8 && (x % zoom == 0 || y % zoom == 0);
            let pixel = canvas.pixels[(y / zoom * canvas.width + x / zoom) as usize];
            if on_grid { PAGE } else { pixel }
        })
    }))
}

/// Ticks run to the right and values grow downward, as y does in the game.
pub(crate) fn of_flights(expected: &[f32], yours: &[f32], first: usize) -> Canvas {
    let values = || {
        expected
            .iter()
            .chain(yours)
            .copied()
            .filter(|value| value.is_finite())
    };
    let low = values().fold(f32::INFINITY, f32::min);
    let high = values().fold(low + 1.0, f32::max);
    let last_tick = expected.len().max(yours.len()).max(2) - 1;
    let column = |tick: f32| 4 + (tick / last_tick as f32 * (PANEL - 9) as f32) as i32;
    let row = |value: f32| 16 + ((value - low) / (high - low) * (PANEL - 33) as f32) as i32;

    let plot = |panel: &mut Canvas, flight: &[f32], colour: u32| {
        for (tick, &value) in flight
            .iter()
            .enumerate()
            .filter(|(_, value)| value.is_finite())
        {
            let (x, y) = (column(tick as f32), row(value).clamp(1, PANEL - 2));
            for y in y - 1..=y + 1 {
                panel.row_mut(y)[x as usize - 1..=x as usize + 1].fill(colour);
            }
        }
    };
    let mut panels = [(); 3].map(|()| blank(PANEL, PANEL, PLOT));
    plot(&mut panels[0], expected, EXPECTED);
    plot(&mut panels[1], yours, YOURS);
    for y in 16..PANEL - 16 {
        panels[2].row_mut(y)[column(first as f32) as usize] = DIFFERENT;
    }
    plot(&mut panels[2], expected, EXPECTED);
    plot(&mut panels[2], yours, YOURS);
    let (left, right) = (TextStyle::left(1), TextStyle::right(1));
    for panel in &mut panels {
        draw_text(panel, rounded(&low.show()), 3, 3, left);
        draw_text(panel, rounded(&high.show()), 3, PANEL - 12, left);
        let ticks = format!("ticks 0 to {last_tick}");
        draw_text(panel, ticks, PANEL - 3, PANEL - 12, right);
    }
    let note = format!("first differs at tick {first}");
    draw_text(&mut panels[2], note, PANEL - 3, 3, right.colour(DIFFERENT));
    page(panels)
}

fn page(panels: [Canvas; 3]) -> Canvas {
    let stride = panels[0].width.max(PANEL / 2) + MARGIN;
    let height = HEADING + panels[0].height + MARGIN;
    let mut page = blank(MARGIN + 3 * stride, height, PAGE);
    let headings = [
        ("expected", EXPECTED),
        ("yours", YOURS),
        ("difference", DIFFERENT),
    ];
    for (index, (panel, (heading, colour))) in panels.iter().zip(headings).enumerate() {
        let left = MARGIN + index as i32 * stride;
        let style = TextStyle::left(2).colour(colour);
        draw_text(&mut page, heading, left, 12, style);
        paste(&mut page, panel, left, HEADING);
    }
    page
}

pub(crate) fn blank(width: i32, height: i32, colour: u32) -> Canvas {
    let mut canvas = Canvas::default();
    wipe(&mut canvas, width, height, colour);
    canvas
}

/// Gives a canvas this size and one colour, in the memory that it has.
pub(crate) fn wipe(canvas: &mut Canvas, width: i32, height: i32, colour: u32) {
    (canvas.width, canvas.height) = (width, height);
    canvas.pixels.clear();
    canvas.pixels.reserve((width * height) as usize);
    // Copying rows is several times as quick as `fill`, which this profile does pixel by pixel.
    let row = vec![colour; width as usize];
    (0..height).for_each(|_| canvas.pixels.extend_from_slice(&row));
}

pub(crate) fn paste(page: &mut Canvas, picture: &Canvas, left: i32, top: i32) {
    let rows = picture.pixels.chunks(picture.width as usize);
    for (y, row) in (top..top + picture.height).zip(rows) {
        page.row_mut(y)[left as usize..][..row.len()].copy_from_slice(row);
    }
}

/// Returns the file's path.
pub(crate) fn save(name: &str, picture: &Canvas) -> Result<String, Box<dyn Error>> {
    let path = folder()?.join(format!("{name}.png"));
    fs::write(&path, picture.to_png()?)?;
    Ok(path.display().to_string())
}

/// Makes the folder for the files of a failure.
pub(crate) fn folder() -> Result<PathBuf, Box<dyn Error>> {
    let folder = match env::var_os("FLEDGLING_PICTURES") {
        Some(folder) => PathBuf::from(folder),
        None => {
            // A test program lives in target/debug/deps, so this is target/pictures.
            let program = env::current_exe()?;
            program
                .ancestors()
                .nth(3)
                .ok_or("no build folder")?
                .join("pictures")
        }
    };
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
