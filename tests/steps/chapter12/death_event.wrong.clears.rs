// Empties the queue first, and so loses what another sender put there.

fn announce_death(landed: bool, crashed: bool, deaths: &mut Events<Death>) {
    deaths.clear();
    if landed {
        deaths.send(Death::Ground);
    } else if crashed {
        deaths.send(Death::Pipe);
    }
}
