// Divides 0 by 0 when there is no attack.

pub fn next_gain(&mut self) -> f32 {
    let (age, end) = (self.age, self.attack + self.release);
    self.age += 1;
    if age >= end {
        0.0
    } else if age <= self.attack {
        age as f32 / self.attack as f32
    } else {
        (end - age) as f32 / self.release as f32
    }
}
