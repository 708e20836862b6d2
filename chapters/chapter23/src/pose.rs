//! What a hero should look like, judged by what it is doing.

use crate::Body;

// ANCHOR: pose
/// A body in the air that goes up or down no faster than this, in pixels a
/// tick, is at the top of its jump.
pub const HANG_SPEED: f32 = 1.0;

/// What a hero is seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    /// On a floor, and going nowhere.
    Stand,
    /// On a floor, and moving.
    Run,
    /// On a floor, and moving against the arrow that is held.
    Skid,
    /// In the air, going up.
    Rise,
    /// In the air, between rising and falling.
    Top,
    /// In the air, going down.
    Fall,
}
// ANCHOR_END: pose

// ANCHOR: pose_of
/// The pose of a body that has just moved. `way` is the arrow that is held.
pub fn pose_of(body: &Body, way: f32) -> Pose {
    let velocity = body.velocity;
    match body.met.floor {
        true if velocity.x == 0.0 => Pose::Stand,
        true if velocity.x * way < 0.0 => Pose::Skid,
        true => Pose::Run,
        false if velocity.y < -HANG_SPEED => Pose::Rise,
        false if velocity.y > HANG_SPEED => Pose::Fall,
        false => Pose::Top,
    }
}
// ANCHOR_END: pose_of
