// Finds opposite signs by dividing, so slowing down to the left is a skid.

pub fn pose_of(body: &Body, way: f32) -> Pose {
    let velocity = body.velocity;
    match body.met.floor {
        true if velocity.x == 0.0 => Pose::Stand,
        true if velocity.x / way < 0.0 => Pose::Skid,
        true => Pose::Run,
        false if velocity.y < -HANG_SPEED => Pose::Rise,
        false if velocity.y > HANG_SPEED => Pose::Fall,
        false => Pose::Top,
    }
}
