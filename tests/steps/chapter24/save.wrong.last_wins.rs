// Takes the last line of a name.

pub fn word(&self, name: &str) -> Option<&str> {
    self.text.lines().rev().find_map(|line| {
        let mut words = line.split_whitespace();
        match (words.next(), words.next(), words.next()) {
            (Some(first), value, None) if first == name => value,
            _ => None,
        }
    })
}
