//! Draws the world with rectangles.

use chapter01::{clear, fill_rect};
use platform::{Canvas, Rect, TextStyle, draw_text};

use crate::bricks;
use crate::world::World;

const SKY: u32 = 0x2A1B3D;
const WALL: u32 = 0x44318D;
const PADDLE: u32 = 0x4FE0C0;
const BALL: u32 = 0xFFF4E0;
const STAR: u32 = 0xFFE600;

fn fill(canvas: &mut Canvas, rect: Rect, inset: i32, colour: u32) {
    let (x, y) = rect.position().to_pixel();
    let (width, height) = (rect.width as i32, rect.height as i32);
    fill_rect(
        canvas,
        x + inset,
        y + inset,
        width - 2 * inset,
        height - 2 * inset,
        colour,
    );
}

pub fn draw_world(canvas: &mut Canvas, world: &World) {
    clear(canvas, SKY);
    for wall in bricks::walls() {
        fill(canvas, wall, 0, WALL);
    }
    for &brick in &world.bricks {
        fill(canvas, brick, 1, bricks::colour(brick));
    }
    fill(canvas, world.paddle.rect, 0, PADDLE);
    if let Some(star) = world.star.falling {
        fill(canvas, star, 0, STAR);
    }
    fill(canvas, world.ball.rect, 0, BALL);
}

pub fn draw_words(canvas: &mut Canvas, world: &World, best: u32) {
    draw_text(
        canvas,
        format_args!("Score {}", world.score),
        20,
        5,
        TextStyle::left(2),
    );
    draw_text(
        canvas,
        format_args!("Balls {}", world.lives),
        320,
        5,
        TextStyle::centred(2),
    );
    draw_text(
        canvas,
        format_args!("Best {best}"),
        620,
        5,
        TextStyle::right(2),
    );
    if world.is_over() {
        let words = if world.lives == 0 {
            "Out of balls"
        } else {
            "You win"
        };
        draw_text(canvas, words, 320, 200, TextStyle::centred(4));
    }
}
