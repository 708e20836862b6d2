// Loses the last sample of the release.

pub fn next_gain(&mut self) -> f32 {
    let (age, end) = (self.age, self.attack + self.release);
    self.age += 1;
    if age + 1 >= end {
        0.0
    } else if age < self.attack {
        age as f32 / self.attack as f32
    } else {
        (end - age) as f32 / self.release as f32
    }
}
