// Takes a pointer that has not been seen to be at (0, 0).

pub fn next_move(&mut self, tick: &Tick, centre: Vec2) -> Vec2 {
    if tick.pointer().unwrap_or_default() != self.last_pointer.unwrap_or_default() {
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
