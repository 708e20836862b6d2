// Goes on falling after the end.

pub fn next_gain(&mut self) -> f32 {
    let age = self.age as f32;
    let (attack, release) = (self.attack as f32, self.release as f32);
    self.age += 1;
    if age < attack {
        age / attack
    } else {
        1.0 - (age - attack) / release
    }
}
