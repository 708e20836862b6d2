// Splits at single spaces only.

pub fn word(&self, name: &str) -> Option<&str> {
    self.text.lines().find_map(|line| {
        let mut words = line.trim().split(' ');
        match (words.next(), words.next(), words.next()) {
            (Some(first), value, None) if first == name => value,
            _ => None,
        }
    })
}
