//! A ball that keeps its speed, and turns when it meets a wall or another ball.

use chapter20::bounce;
use platform::{Circle, Rect, Vec2};

/// One of the crowd.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub circle: Circle,
    /// In pixels a tick.
    pub velocity: Vec2,
    pub colour: u32,
}

impl Ball {
    /// The smallest box that holds it.
    pub fn rect(&self) -> Rect {
        let Circle { centre, radius } = self.circle;
        let corner = centre - Vec2::new(radius, radius);
        Rect::at(corner, Vec2::new(radius, radius) * 2.0)
    }

    /// Makes one tick's move, and stays inside `field`.
    pub fn advance(&mut self, field: Rect) {
        let radius = self.circle.radius;
        let free = self.circle.centre + self.velocity;
        self.circle.centre = Vec2::new(
            free.x.clamp(field.x + radius, field.right() - radius),
            free.y.clamp(field.y + radius, field.bottom() - radius),
        );
        let push = self.circle.centre - free;
        if push.x != 0.0 {
            self.velocity = bounce(self.velocity, Vec2::new(push.x.signum(), 0.0));
        }
        if push.y != 0.0 {
            self.velocity = bounce(self.velocity, Vec2::new(0.0, push.y.signum()));
        }
    }

    /// This ball after its part in a hit. The smaller of two gives way, and
    /// equals go half each.
    pub fn bounced_off(mut self, other: Circle) -> Ball {
        let apart = self.circle.centre - other.centre;
        let distance = apart.length();
        let depth = self.circle.radius + other.radius - distance;
        // Two balls on the very same point have no normal. Their next move parts them.
        if self.circle.radius > other.radius || depth <= 0.0 || distance == 0.0 {
            return self;
        }
        let is_equal = self.circle.radius == other.radius;
        let share = if is_equal { 0.5 } else { 1.0 };
        let normal = apart / distance;
        self.circle.centre += normal * (depth * share);
        self.velocity = bounce(self.velocity, normal);
        self
    }
}
