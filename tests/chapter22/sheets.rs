//! Sheets to cut, and what a frame of one must look like.

use chapter05::blend;
use chapter22::Sheet;
use checks::{Dice, Legend, image, paint, phrase};
use platform::{Canvas, Image};

const PAPER: u32 = 0x20_30_40;

/// A sheet's pixels are solid, and a space is a clear one. A dot is the canvas.
pub const LEGEND: &Legend = &[
    ('.', PAPER),
    (' ', 0x00_12_34_56),
    ('a', 0xff_e0_40_40),
    ('b', 0xff_40_c0_40),
    ('c', 0xff_40_60_e0),
    ('d', 0xff_e0_c0_40),
    ('e', 0xff_c0_40_c0),
    ('f', 0xff_40_c0_c0),
    ('#', 0xff_ff_ff_ff),
];

/// Six frames of 3 x 2, in two rows. Each has its own letter, and none is the same flipped.
pub fn lettered() -> Image {
    image(
        LEGEND,
        &["#aa#bb#cc", "aa bb cc ", "#dd#ee#ff", "dd ee ff "],
    )
}

/// One call of `Sheet::draw`.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub frame: usize,
    pub x: i32,
    pub y: i32,
    pub flipped: bool,
}

impl Drawing {
    /// The call, in words.
    pub fn described(self) -> String {
        let Drawing { frame, x, y, .. } = self;
        if self.flipped {
            phrase("frame {frame} flipped at ({x},{y})", &[&frame, &x, &y])
        } else {
            phrase("frame {frame} at ({x},{y})", &[&frame, &x, &y])
        }
    }
}

/// An image of any colours, with nothing to blend.
pub fn solid_image(dice: &mut Dice, width: i32, height: i32) -> Image {
    let pixels = (0..width * height).map(|_| 0xff00_0000 | dice.colour());
    Image::new(width, height, pixels.collect())
}

/// An image that is solid, cut out or translucent, by chance.
pub fn random_image(dice: &mut Dice, width: i32, height: i32) -> Image {
    let alphas: &[u32] = dice.pick(&[&[255][..], &[0, 255], &[0, 1, 90, 200, 255]]);
    let pixels = (0..width * height).map(|_| dice.pick(alphas) << 24 | dice.colour());
    Image::new(width, height, pixels.collect())
}

/// The canvas after `drawings`, worked out for one pixel at a time.
pub fn worked_out(
    sheet: &Image,
    (width, height): (i32, i32),
    canvas: (i32, i32),
    drawings: &[Drawing],
) -> Canvas {
    let mut corners = Vec::new();
    for top in (0..sheet.height()).step_by(height as usize) {
        corners.extend(
            (0..sheet.width())
                .step_by(width as usize)
                .map(|left| (left, top)),
        );
    }
    paint(canvas.0, canvas.1, &|x, y| {
        drawings.iter().fold(PAPER, |under, drawing| {
            let (across, down) = (x - drawing.x, y - drawing.y);
            if !(0..width).contains(&across) || !(0..height).contains(&down) {
                return under;
            }
            let (left, top) = corners[drawing.frame % corners.len()];
            let across = if drawing.flipped {
                width - 1 - across
            } else {
                across
            };
            blend(under, sheet.pixel(left + across, top + down))
        })
    })
}

/// The canvas after the same `drawings`, from one `Sheet`.
pub fn drawn(sheet: &Image, size: (i32, i32), canvas: (i32, i32), drawings: &[Drawing]) -> Canvas {
    let sheet = Sheet::cut(sheet, size.0, size.1).expect("these frames fill the image");
    let mut canvas = paint(canvas.0, canvas.1, &|_, _| PAPER);
    for drawing in drawings {
        sheet.draw(
            &mut canvas,
            drawing.frame,
            drawing.x,
            drawing.y,
            drawing.flipped,
        );
    }
    canvas
}
