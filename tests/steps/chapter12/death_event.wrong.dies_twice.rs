// Sends two events when the bird lands inside a pipe.

// ANCHOR: mistake
fn announce_death(landed: bool, crashed: bool, deaths: &mut Events<Death>) {
    if landed {
        deaths.send(Death::Ground);
    }
    if crashed {
        deaths.send(Death::Pipe);
    }
}
// ANCHOR_END: mistake
