// Counts before it reads, so it does not start from 0.

pub fn next_gain(&mut self) -> f32 {
    self.age += 1;
    let (age, end) = (self.age, self.attack + self.release);
    if age >= end {
        0.0
    } else if age < self.attack {
        age as f32 / self.attack as f32
    } else {
        (end - age) as f32 / self.release as f32
    }
}
