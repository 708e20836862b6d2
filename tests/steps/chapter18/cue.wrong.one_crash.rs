// Plays the same for both deaths.

pub fn choose_cue(points: &Events<Point>, deaths: &Events<Death>) -> Option<Cue> {
    match deaths.read().first() {
        Some(Death::Pipe) => Some(Cue::Crash),
        Some(Death::Ground) => Some(Cue::Crash),
        None if points.read().is_empty() => None,
        None => Some(Cue::Chime),
    }
}
