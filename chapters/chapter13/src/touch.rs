//! The generous box test, for things that the player wants to hit.

use platform::Rect;

// ANCHOR: touches
/// Do two boxes share anything at all, if only an edge or a corner?
pub fn touches(a: Rect, b: Rect) -> bool {
    let on_x = a.x <= b.right() && b.x <= a.right();
    let on_y = a.y <= b.bottom() && b.y <= a.bottom();
    on_x && on_y
}
// ANCHOR_END: touches
