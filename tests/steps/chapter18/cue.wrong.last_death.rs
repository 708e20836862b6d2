// Plays the last death, where the pause shows the first.

pub fn choose_cue(points: &Events<Point>, deaths: &Events<Death>) -> Option<Cue> {
    match deaths.read().last() {
        Some(Death::Pipe) => Some(Cue::Crash),
        Some(Death::Ground) => Some(Cue::Thud),
        None if points.read().is_empty() => None,
        None => Some(Cue::Chime),
    }
}
