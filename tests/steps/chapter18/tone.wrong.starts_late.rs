// Starts a little way into the cycle.

pub fn new(wave: Wave) -> Tone {
    let phase = 1.0 / 4096.0;
    Tone { wave, phase }
}
