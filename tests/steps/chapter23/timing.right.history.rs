// Keeps every tick since the last jump.

pub struct JumpTiming {
    grace: usize,
    memory: usize,
    past: Vec<(bool, bool)>,
}

pub fn new(grace_ticks: u32, memory_ticks: u32) -> JumpTiming {
    JumpTiming {
        grace: grace_ticks as usize,
        memory: memory_ticks as usize,
        past: Vec::new(),
    }
}

pub fn should_jump(&mut self, standing: bool, pressed: bool) -> bool {
    self.past.push((standing, pressed));
    let stood = self.past.iter().rev().take(self.grace + 1).any(|it| it.0);
    let asked = self.past.iter().rev().take(self.memory + 1).any(|it| it.1);
    if stood && asked {
        self.past.clear();
    }
    stood && asked
}
