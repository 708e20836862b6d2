// Takes any name that begins with the one that it wants.

pub fn word(&self, name: &str) -> Option<&str> {
    self.text.lines().find_map(|line| {
        let mut words = line.split_whitespace();
        match (words.next(), words.next(), words.next()) {
            (Some(first), value, None) if first.starts_with(name) => value,
            _ => None,
        }
    })
}
