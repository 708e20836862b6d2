// Two clocks that run down.

pub struct JumpTiming {
    limits: [u32; 2],
    left: [u32; 2],
}

pub fn new(grace_ticks: u32, memory_ticks: u32) -> JumpTiming {
    JumpTiming {
        limits: [grace_ticks, memory_ticks],
        left: [0, 0],
    }
}

pub fn should_jump(&mut self, standing: bool, pressed: bool) -> bool {
    for (index, now) in [standing, pressed].into_iter().enumerate() {
        self.left[index] = if now {
            self.limits[index] + 1
        } else {
            self.left[index].saturating_sub(1)
        };
    }
    if self.left.contains(&0) {
        return false;
    }
    self.left = [0, 0];
    true
}
