// Counts in a u16, which holds less than a second and a half.

pub struct Envelope {
    attack: u32,
    release: u32,
    age: u16,
}

pub fn new(attack: u32, release: u32) -> Envelope {
    Envelope {
        attack,
        release,
        age: 0,
    }
}

pub fn next_gain(&mut self) -> f32 {
    let (age, end) = (u32::from(self.age), self.attack + self.release);
    self.age = self.age.saturating_add(1);
    if age >= end {
        0.0
    } else if age < self.attack {
        age as f32 / self.attack as f32
    } else {
        (end - age) as f32 / self.release as f32
    }
}
