// A match, and a loop over every event.

fn announce_death(landed: bool, crashed: bool, deaths: &mut Events<Death>) {
    match (landed, crashed) {
        (true, _) => deaths.send(Death::Ground),
        (false, true) => deaths.send(Death::Pipe),
        (false, false) => {}
    }
}

fn listen(&mut self, deaths: &Events<Death>) {
    for &death in deaths.read() {
        self.cause.get_or_insert(death);
    }
}
