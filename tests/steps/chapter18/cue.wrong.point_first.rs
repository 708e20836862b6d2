// Cheers a bird that has just died.

pub fn choose_cue(points: &Events<Point>, deaths: &Events<Death>) -> Option<Cue> {
    if !points.read().is_empty() {
        return Some(Cue::Chime);
    }
    match deaths.read().first() {
        Some(Death::Pipe) => Some(Cue::Crash),
        Some(Death::Ground) => Some(Cue::Thud),
        None => None,
    }
}
