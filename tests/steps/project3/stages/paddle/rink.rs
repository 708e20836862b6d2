//! All that is solid.

/// The inner faces of the side walls.
pub const LEFT: f32 = 16.0;
pub const RIGHT: f32 = 624.0;
