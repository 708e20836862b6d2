// Is silent for two points.

pub fn choose_cue(points: &Events<Point>, deaths: &Events<Death>) -> Option<Cue> {
    match deaths.read().first() {
        Some(Death::Pipe) => Some(Cue::Crash),
        Some(Death::Ground) => Some(Cue::Thud),
        None if points.read().len() == 1 => Some(Cue::Chime),
        None => None,
    }
}
