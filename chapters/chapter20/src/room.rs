//! Where the walls and the blocks stand.

use platform::{Rect, Vec2};

/// All of the screen.
pub const SCREEN: Rect = Rect::new(0.0, 0.0, 640.0, 360.0);
pub const FLOOR: Rect = Rect::new(0.0, 344.0, 640.0, 16.0);
pub const WALLS: [Rect; 4] = [
    Rect::new(0.0, 0.0, 640.0, 32.0),
    Rect::new(0.0, 0.0, 16.0, 360.0),
    Rect::new(624.0, 0.0, 16.0, 360.0),
    FLOOR,
];

pub const BLOCK_SIZE: Vec2 = Vec2::new(48.0, 20.0);
/// A row and two stacks, with no gap between neighbours.
pub const BLOCKS: [Rect; 10] = [
    block(176.0, 92.0),
    block(224.0, 92.0),
    block(272.0, 92.0),
    block(320.0, 92.0),
    block(368.0, 92.0),
    block(416.0, 92.0),
    block(72.0, 164.0),
    block(72.0, 184.0),
    block(520.0, 164.0),
    block(520.0, 184.0),
];

const fn block(x: f32, y: f32) -> Rect {
    Rect::at(Vec2::new(x, y), BLOCK_SIZE)
}
