//! Fledgling's shapes as parry2d sees them, for the benchmarks and for the tests that compare
//! the two.

use parry2d::bounding_volume::Aabb;
use parry2d::math::{Pose, Vector};
use parry2d::query::{ShapeCastOptions, cast_shapes};
use parry2d::shape::{Ball, Cuboid};
use platform::{Circle, Rect, Vec2};

/// A point or a movement.
pub fn vector(v: Vec2) -> Vector {
    Vector::new(v.x, v.y)
}

/// A box, by its two corners.
pub fn aabb(rect: Rect) -> Aabb {
    Aabb::new(
        vector(rect.position()),
        vector(rect.position() + rect.size()),
    )
}

/// A box, by its centre and its half size.
pub fn cuboid(rect: Rect) -> (Pose, Cuboid) {
    (
        Pose::from_translation(vector(rect.centre())),
        Cuboid::new(vector(rect.size() / 2.0)),
    )
}

/// A circle.
pub fn ball(circle: Circle) -> (Pose, Ball) {
    (
        Pose::from_translation(vector(circle.centre)),
        Ball::new(circle.radius),
    )
}

/// parry2d's answer to `chapter16::time_of_impact`.
pub fn cast(a: &(Pose, Cuboid), a_move: Vec2, b: &(Pose, Cuboid), b_move: Vec2) -> Option<f32> {
    let options = ShapeCastOptions {
        compute_impact_geometry_on_penetration: false,
        ..ShapeCastOptions::with_max_time_of_impact(1.0)
    };
    let hit = cast_shapes(
        &a.0,
        vector(a_move),
        &a.1,
        &b.0,
        vector(b_move),
        &b.1,
        options,
    );
    hit.expect("parry2d can cast two cuboids")
        .map(|hit| hit.time_of_impact)
}
