// Keeps a crash to itself when the queue has an event.

fn announce_death(landed: bool, crashed: bool, deaths: &mut Events<Death>) {
    if landed {
        deaths.send(Death::Ground);
    } else if crashed && deaths.read().is_empty() {
        deaths.send(Death::Pipe);
    }
}
