//! The pictures, and the marks that show where the ball is going.

use chapter01::{CREAM, fill_rect};
use chapter05::draw_image;
use platform::{Canvas, Image, Rect, Result, Vec2};

use crate::room::{BLOCK_SIZE, SCREEN};
use crate::{Ball, advance};

/// Longer than any straight line in the room, in pixels.
const SIGHT: f32 = 800.0;
const NORMAL_COLOUR: u32 = 0x7c_f0_b0;

pub struct Art {
    pub room: Image,
    pub block: Image,
    pub lit_block: Image,
    pub paddle: Image,
    pub ball: Image,
}

impl Art {
    pub fn load(paddle_size: Vec2, ball_size: Vec2) -> Result<Art> {
        let load = Image::from_sized_png;
        let room = include_bytes!("../assets/room.png");
        let block = include_bytes!("../assets/block.png");
        let lit_block = include_bytes!("../assets/lit_block.png");
        let paddle = include_bytes!("../assets/paddle.png");
        let ball = include_bytes!("../assets/ball.png");
        Ok(Art {
            room: load("room.png", room, SCREEN.size())?,
            block: load("block.png", block, BLOCK_SIZE)?,
            lit_block: load("lit_block.png", lit_block, BLOCK_SIZE)?,
            paddle: load("paddle.png", paddle, paddle_size)?,
            ball: load("ball.png", ball, ball_size)?,
        })
    }
}

/// Draws at the nearest pixel, so that a skin never shows as a gap.
pub fn draw_at(canvas: &mut Canvas, image: &Image, rect: Rect) {
    draw_image(canvas, image, rect.x.round() as i32, rect.y.round() as i32);
}

/// Draws a small square round a point.
pub fn draw_spot(canvas: &mut Canvas, centre: Vec2, size: i32, colour: u32) {
    let (x, y) = (centre.x.round() as i32, centre.y.round() as i32);
    fill_rect(canvas, x - size / 2, y - size / 2, size, size, colour);
}

/// Dots the way to the ball's next contact, and draws its normal as an arrow.
pub fn draw_next_contact(canvas: &mut Canvas, mut ball: Ball, solids: &[Rect]) {
    let way = ball.velocity / ball.velocity.length();
    let Some(hit) = advance(&mut ball.rect, way * SIGHT, solids) else {
        return;
    };
    let end = hit.at.centre();
    for back in (0..(hit.time * SIGHT) as i32).step_by(10) {
        draw_spot(canvas, end - way * back as f32, 2, CREAM);
    }

    let foot = end - hit.normal * (ball.rect.width / 2.0);
    let across = Vec2::new(hit.normal.y, -hit.normal.x);
    for out in 1..=22 {
        draw_spot(canvas, foot + hit.normal * out as f32, 2, NORMAL_COLOUR);
    }
    for back in [1.0, 2.0, 3.0, 4.0] {
        let shaft = foot + hit.normal * (22.0 - back);
        draw_spot(canvas, shaft + across * back, 2, NORMAL_COLOUR);
        draw_spot(canvas, shaft - across * back, 2, NORMAL_COLOUR);
    }
}
