//! The walls and the bricks.

use platform::Rect;

pub const COUNT: usize = 40;

pub fn walls() -> [Rect; 3] {
    [
        Rect::new(-84.0, -70.0, 100.0, 2000.0),
        Rect::new(624.0, -70.0, 100.0, 2000.0),
        Rect::new(-84.0, -70.0, 808.0, 100.0),
    ]
}

pub fn all() -> Vec<Rect> {
    (0..COUNT)
        .map(|i| {
            Rect::new(
                80.0 + 48.0 * (i % 10) as f32,
                70.0 + 20.0 * (i / 10) as f32,
                48.0,
                20.0,
            )
        })
        .collect()
}

pub fn colour(brick: Rect) -> u32 {
    [0xE84A5F, 0xFF847C, 0xF9B248, 0x99B898][(brick.y as usize - 70) / 20]
}
