// Keeps a flag, and works out the moves by itself.

pub struct Steering {
    pace: f32,
    seen: Vec<Vec2>,
    by_pointer: bool,
}

pub fn new(speed: f32) -> Steering {
    Steering {
        pace: speed,
        seen: Vec::new(),
        by_pointer: false,
    }
}

pub fn next_move(&mut self, tick: &Tick, centre: Vec2) -> Vec2 {
    let [left, right, up, down] =
        [Key::Left, Key::Right, Key::Up, Key::Down].map(|key| tick.is_held(key));
    let has_moved = self.seen.pop() != tick.pointer();
    self.seen.extend(tick.pointer());
    self.by_pointer = (self.by_pointer || has_moved) && !(left || right || up || down);
    if self.by_pointer {
        let way = self.seen[0] - centre;
        return way * (self.pace / way.length()).min(1.0);
    }
    let way = Vec2::new(
        f32::from(right) - f32::from(left),
        f32::from(down) - f32::from(up),
    );
    let is_diagonal = left != right && up != down;
    way * self.pace
        * if is_diagonal {
            std::f32::consts::FRAC_1_SQRT_2
        } else {
            1.0
        }
}
