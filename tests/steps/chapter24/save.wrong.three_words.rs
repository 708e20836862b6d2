// Takes a line that has a third word.

pub fn word(&self, name: &str) -> Option<&str> {
    self.text.lines().find_map(|line| {
        let mut words = line.split_whitespace();
        match (words.next(), words.next(), words.next()) {
            (Some(first), value, _) if first == name => value,
            _ => None,
        }
    })
}
