// Finds a cue for each queue, and prefers that of the deaths.

pub fn choose_cue(points: &Events<Point>, deaths: &Events<Death>) -> Option<Cue> {
    let death = deaths.read().first().map(|death| match death {
        Death::Ground => Cue::Thud,
        Death::Pipe => Cue::Crash,
    });
    death.or(points.read().last().map(|_| Cue::Chime))
}
