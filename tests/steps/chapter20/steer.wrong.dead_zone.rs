// Ignores a tiny move of the pointer.

pub fn next_move(&mut self, tick: &Tick, centre: Vec2) -> Vec2 {
    let has_moved = match (tick.pointer(), self.last_pointer) {
        (Some(now), Some(last)) => (now - last).length() > 1.0 / 4096.0,
        (now, _) => now.is_some(),
    };
    if has_moved {
        self.last_pointer = tick.pointer();
        self.target = tick.pointer();
    }
    if Key::ARROWS.iter().any(|&key| tick.is_held(key)) {
        self.target = None;
    }
    if let Some(target) = self.target {
        return move_towards(centre, target, self.speed) - centre;
    }

    let held = |key| if tick.is_held(key) { 1.0 } else { 0.0 };
    let way = Vec2::new(
        held(Key::Right) - held(Key::Left),
        held(Key::Down) - held(Key::Up),
    );
    if way == Vec2::ZERO {
        return Vec2::ZERO;
    }
    way / way.length() * self.speed
}
