//! Points, boxes and circles, in pixels. The origin is top left and y points down.

use std::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

/// Far off any canvas, yet small enough that sums of pixels cannot overflow.
pub(crate) const FARTHEST_PIXEL: i32 = 1_000_000;

/// A position, a size or a movement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
}

impl Vec2 {
    /// The origin, or no movement.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector (x, y).
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        // Unlike `hypot`, `sqrt` gives the same bits on every machine.
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The pixel that holds this point, at most a million pixels from the origin.
    pub fn to_pixel(self) -> (i32, i32) {
        let pixel = |n: f32| (n.floor() as i32).clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL);
        (pixel(self.x), pixel(self.y))
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<Vec2> for f32 {
    type Output = Vec2;
    #[inline]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// From the left edge to the right.
    pub width: f32,
    /// From the top edge to the bottom.
    pub height: f32,
}

impl Rect {
    /// The box whose top left corner is (x, y).
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The box whose top left corner is `position`.
    #[inline]
    pub const fn at(position: Vec2, size: Vec2) -> Self {
        Self::new(position.x, position.y, size.x, size.y)
    }

    /// The top left corner.
    #[inline]
    pub const fn position(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// The width and height.
    #[inline]
    pub const fn size(self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    /// The right edge.
    #[inline]
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    #[inline]
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The middle.
    #[inline]
    pub const fn centre(self) -> Vec2 {
        Vec2::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// A circle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// The middle.
    pub centre: Vec2,
    /// From the middle to the edge.
    pub radius: f32,
}

impl Circle {
    /// The circle whose centre is (x, y).
    pub const fn new(x: f32, y: f32, radius: f32) -> Self {
        Self {
            centre: Vec2::new(x, y),
            radius,
        }
    }
}
