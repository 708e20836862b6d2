// A clip that does not loop runs one frame too far.

pub fn frame(&self) -> usize {
    let Clip { first, frames, .. } = self.clip;
    let shown = self.age / self.clip.ticks_each;
    match self.clip.loops {
        true => first + shown % frames,
        false => first + shown.min(frames),
    }
}
