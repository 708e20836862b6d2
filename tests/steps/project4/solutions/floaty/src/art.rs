//! All the drawing, from rectangles and circles.

use crate::VIEW;
use crate::map::{Map, TILE, Tile};
use crate::seed::{BREATH, Seed};
use chapter01::fill_rect;
use chapter05::blend;
use platform::{Canvas, Rect, TextStyle, Vec2, draw_text};
use std::f32::consts::TAU;

/// The top and the bottom of each level's sky.
const SKIES: [(u32, u32); 3] = [
    (0x5f93cf, 0xf3d3b8),
    (0x6a62ad, 0xf2a98f),
    (0x1d2150, 0x8d62a0),
];
const DOWN: u32 = 0xfffaf0;
const HUSK: u32 = 0xf2b84b;
const INK: u32 = 0x2c2340;
const SOIL: u32 = 0x4a3f63;
const PEBBLE: u32 = 0x5a4e75;
const MOSS: u32 = 0x7cc49a;
const THORN: u32 = 0xb02a55;
const PETAL: u32 = 0xff9ad0;

fn mix(under: u32, over: u32, amount: f32) -> u32 {
    blend(
        under,
        ((amount.clamp(0.0, 1.0) * 255.0) as u32) << 24 | over,
    )
}

fn block(canvas: &mut Canvas, corner: Vec2, width: i32, height: i32, colour: u32) {
    let (x, y) = corner.to_pixel();
    fill_rect(canvas, x, y, width, height, colour);
}

/// A circle with a soft edge.
fn disc(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: u32, opacity: f32) {
    let span = |middle: f32, end: f32| {
        (middle - radius - 1.0) as usize..(middle + radius + 1.0).min(end) as usize
    };
    for y in span(centre.y, VIEW.y) {
        let row = canvas.row_mut(y as _);
        for x in span(centre.x, VIEW.x) {
            let distance = (Vec2::new(x as f32 + 0.5, y as f32 + 0.5) - centre).length();
            row[x] = mix(row[x], colour, (radius + 0.5 - distance).min(1.0) * opacity);
        }
    }
}

/// One pixel in a direction, which is given in turns clockwise from straight up.
fn towards(turns: f32) -> Vec2 {
    Vec2::new((turns * TAU).sin(), -(turns * TAU).cos())
}

pub fn sky(canvas: &mut Canvas, level: usize, camera: Vec2) {
    let (top, bottom) = SKIES[level % SKIES.len()];
    for y in 0..VIEW.y as usize {
        canvas
            .row_mut(y as _)
            .fill(mix(top, bottom, y as f32 / VIEW.y));
    }
    for (radius, opacity) in [(46.0, 0.12), (34.0, 0.18), (24.0, 0.6)] {
        disc(canvas, Vec2::new(90.0, 70.0), radius, DOWN, opacity);
    }
    // Far motes, which slide by more slowly than the level.
    for mote in 0..16 {
        let x = (mote as f32 * 113.0 - camera.x * 0.3).rem_euclid(VIEW.x + 40.0);
        let y = (mote as f32 * 197.0 - camera.y * 0.3).rem_euclid(VIEW.y + 40.0);
        disc(
            canvas,
            Vec2::new(x - 20.0, y - 20.0),
            3.0 + (mote % 4) as f32 * 4.0,
            DOWN,
            0.1,
        );
    }
}

pub fn tiles(canvas: &mut Canvas, map: &Map, camera: Vec2, ticks: u32) {
    let side = TILE as i32;
    let corners = |kind| {
        map.find(kind, Rect::at(camera, VIEW))
            .map(|tile| tile.position() - camera)
    };
    for corner in corners(Tile::Wind) {
        for (x, lead) in [(5.0, 0.0), (15.0, 9.0)] {
            let y = (lead - ticks as f32 * 0.5).rem_euclid(TILE);
            for trail in 0..3 {
                let trail = trail as f32;
                disc(
                    canvas,
                    corner + Vec2::new(x, y + trail * 3.0),
                    1.6 - trail * 0.4,
                    DOWN,
                    0.6,
                );
            }
        }
    }
    for corner in corners(Tile::Cloud) {
        for (x, radius) in [(3.0, 5.5), (10.0, 7.5), (17.0, 5.5)] {
            disc(
                canvas,
                corner + Vec2::new(x, radius - 0.5),
                radius,
                DOWN,
                1.0,
            );
        }
    }
    for corner in corners(Tile::Ground) {
        block(canvas, corner, side, side, SOIL);
        disc(canvas, corner + Vec2::new(6.0, 14.0), 2.5, PEBBLE, 1.0);
        disc(canvas, corner + Vec2::new(14.0, 7.0), 1.5, PEBBLE, 1.0);
        let above = Rect::at(
            corner + camera - Vec2::new(0.0, TILE),
            Vec2::new(TILE, TILE),
        );
        if !map.touches(Tile::Ground, above) {
            block(canvas, corner, side, 4, MOSS);
            for x in [3.5, 10.0, 16.5] {
                disc(canvas, corner + Vec2::new(x, 4.0), 3.0, MOSS, 1.0);
            }
        }
    }
    for corner in corners(Tile::Thorns) {
        for x in [5.0, 15.0] {
            for step in 0..4 {
                let at = Vec2::new(x - 1.0 - step as f32, 8.0 + step as f32 * 3.0);
                block(canvas, corner + at, 2 + step * 2, 3, THORN);
            }
        }
    }
    for corner in corners(Tile::Flower) {
        let head = corner + Vec2::new(10.0, 6.0);
        block(canvas, head - Vec2::new(1.0, 0.0), 2, 14, MOSS);
        for petal in 0..6 {
            let turns = petal as f32 / 6.0 + ticks as f32 / 900.0;
            disc(canvas, head + towards(turns) * 5.5, 3.2, PETAL, 1.0);
        }
        disc(canvas, head, 3.0, HUSK, 1.0);
    }
}

/// The seed's tuft spreads in a glide, and thins as its breath runs out.
pub fn seed(canvas: &mut Canvas, seed: &Seed, middle: Vec2) {
    let (spread, length) = if seed.gliding {
        (0.065, 15.0)
    } else {
        (0.035, 10.0)
    };
    let fullness = 0.2 + 0.8 * seed.breath as f32 / BREATH as f32;
    let root = middle - Vec2::new(0.0, 3.0);
    for hair in -3..=3 {
        let way = towards(hair as f32 * spread - seed.velocity.x * 0.04);
        for along in 1..length as i32 {
            disc(canvas, root + way * along as f32, 0.5, DOWN, 0.5);
        }
        disc(canvas, root + way * length, 2.8 * fullness, DOWN, 0.9);
    }
    let body = middle + Vec2::new(0.0, 1.5);
    disc(canvas, body, 7.0, INK, 1.0);
    disc(canvas, body, 6.0, HUSK, 1.0);
    for x in [-2.2, 2.2] {
        disc(
            canvas,
            body + Vec2::new(x + seed.velocity.x * 1.5, -0.5),
            1.1,
            INK,
            1.0,
        );
    }
}

/// A ring of down that widens and fades as `progress` goes from 0 to 1.
pub fn puff(canvas: &mut Canvas, middle: Vec2, progress: f32) {
    for tuft in 0..12 {
        let at = middle + towards(tuft as f32 / 12.0) * (40.0 * progress.sqrt());
        disc(canvas, at, 3.0, DOWN, 1.0 - progress);
    }
}

pub fn status(canvas: &mut Canvas, lives: u32, level: usize, levels: usize) {
    for life in 0..lives {
        let at = Vec2::new(32.0 + life as f32 * 14.0, 14.0);
        disc(canvas, at, 5.5, INK, 1.0);
        disc(canvas, at, 4.5, HUSK, 1.0);
    }
    draw_text(
        canvas,
        format_args!("{level} of {levels}"),
        274,
        8,
        TextStyle::right(1),
    );
}

pub fn banner(canvas: &mut Canvas, heading: &str, words: &str) {
    disc(canvas, Vec2::new(150.0, 210.0), 122.0, INK, 0.6);
    draw_text(
        canvas,
        heading,
        150,
        160,
        TextStyle::centred(3).colour(HUSK),
    );
    draw_text(canvas, words, 150, 216, TextStyle::centred(1));
}
