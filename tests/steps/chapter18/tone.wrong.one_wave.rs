// Plays a triangle, whatever it is given.

pub fn new(_: Wave) -> Tone {
    let wave = Wave::Triangle;
    Tone { wave, phase: 0.0 }
}
