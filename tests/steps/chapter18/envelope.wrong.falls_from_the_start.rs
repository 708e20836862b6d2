// Measures the fall from sample 0, and not from the peak.

pub fn next_gain(&mut self) -> f32 {
    let (age, end) = (self.age, self.attack + self.release);
    self.age += 1;
    if age >= end {
        0.0
    } else if age < self.attack {
        age as f32 / self.attack as f32
    } else {
        1.0 - age as f32 / end as f32
    }
}
