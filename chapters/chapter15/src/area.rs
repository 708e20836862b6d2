//! Box first: two masks can only meet where both of them are.

use crate::Mask;

// ANCHOR: area
/// A block of whole pixels. `right` and `bottom` are one past its last column
/// and row.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    /// Its first column.
    pub left: i32,
    /// Its first row.
    pub top: i32,
    /// One past its last column.
    pub right: i32,
    /// One past its last row.
    pub bottom: i32,
}
// ANCHOR_END: area

impl Area {
    /// Is this pixel one of the area's?
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

// ANCHOR: shared_area
/// The pixels of `a` that `b` covers, when the top left corner of `b` is at
/// (`dx`, `dy`) in the pixels of `a`. `None` if there are none.
pub fn shared_area(a: &Mask, b: &Mask, dx: i32, dy: i32) -> Option<Area> {
    let area = Area {
        left: dx.max(0),
        top: dy.max(0),
        right: (dx + b.width()).min(a.width()),
        bottom: (dy + b.height()).min(a.height()),
    };
    if area.left < area.right && area.top < area.bottom {
        Some(area)
    } else {
        None
    }
}
// ANCHOR_END: shared_area
