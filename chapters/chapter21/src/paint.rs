//! Drawing the field: the cells, the balls, and what the grid knows of the large ones.

use chapter01::{CREAM, clear, fill_rect};
use platform::{Canvas, Circle, Vec2};

use crate::BroadPhase;
use crate::ball::Ball;
use crate::crowd::{FIELD, LARGE};

const NIGHT: u32 = 0x17_13_26;
const LINE: u32 = 0x25_1f_3b;
/// A cell that a large ball covers.
const LIT: u32 = 0x4a_41_7c;
/// The side of a large ball that is away from the light.
const SHADE: u32 = 0xc9_b8_c4;

/// Draws the balls, over the cells of `grid` if it is in use.
pub fn draw_field(canvas: &mut Canvas, balls: &[Ball], grid: Option<&BroadPhase>) {
    let (large, small) = balls.split_at(LARGE.len());
    clear(canvas, NIGHT);
    if let Some(grid) = grid {
        draw_cells(canvas, large, grid);
    }
    for ball in small {
        fill_circle(canvas, ball.circle, ball.colour);
    }
    if let Some(grid) = grid {
        draw_candidates(canvas, balls, grid);
    }
    for ball in large {
        let Circle { centre, radius } = ball.circle;
        let lit_side = Circle {
            centre: centre - Vec2::new(2.0, 2.0),
            radius: radius - 3.0,
        };
        fill_circle(canvas, ball.circle, SHADE);
        fill_circle(canvas, lit_side, ball.colour);
    }
}

/// Lights the cells that the large balls cover, and rules the borders of all.
fn draw_cells(canvas: &mut Canvas, large: &[Ball], grid: &BroadPhase) {
    let border = |cell: i32| (cell as f32 * grid.cell_size()) as i32;
    for ball in large {
        let block = grid.block_of(ball.rect());
        let (x, y) = (border(block.left), border(block.top));
        let (right, bottom) = (border(block.right + 1), border(block.bottom + 1));
        fill_rect(canvas, x, y, right - x, bottom - y, LIT);
    }
    let area = grid.block_of(FIELD);
    for column in area.columns() {
        fill_rect(canvas, border(column), 0, 1, canvas.height, LINE);
    }
    for row in area.rows() {
        fill_rect(canvas, 0, border(row), canvas.width, 1, LINE);
    }
}

/// Whitens each small ball that the grid lists in a cell of a large one.
fn draw_candidates(canvas: &mut Canvas, balls: &[Ball], grid: &BroadPhase) {
    for ball in &balls[..LARGE.len()] {
        let block = grid.block_of(ball.rect());
        for row in block.rows() {
            for column in block.columns() {
                for &number in grid.grid().at(column, row) {
                    if number >= LARGE.len() {
                        fill_circle(canvas, balls[number].circle, CREAM);
                    }
                }
            }
        }
    }
}

/// Paints a disc a row at a time, on whole pixels.
fn fill_circle(canvas: &mut Canvas, circle: Circle, colour: u32) {
    let (x, y) = (circle.centre + Vec2::new(0.5, 0.5)).to_pixel();
    let radius = circle.radius as i32;
    for row in -radius..radius {
        let down = row as f32 + 0.5;
        let half = ((circle.radius * circle.radius - down * down).sqrt() + 0.5) as i32;
        fill_rect(canvas, x - half, y + row, half * 2, 1, colour);
    }
}
