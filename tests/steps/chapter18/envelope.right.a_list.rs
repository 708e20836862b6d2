// Works every gain out at the start.

pub struct Envelope {
    gains: std::vec::IntoIter<f32>,
}

pub fn new(attack: u32, release: u32) -> Envelope {
    let rise = (0..attack).map(|step| step as f32 / attack as f32);
    let fall = (0..release).map(|step| 1.0 - step as f32 / release as f32);
    let gains = Vec::from_iter(rise.chain(fall)).into_iter();
    Envelope { gains }
}

pub fn next_gain(&mut self) -> f32 {
    self.gains.next().unwrap_or(0.0)
}
