// Stops at the first line that it cannot read.

pub fn word(&self, name: &str) -> Option<&str> {
    for line in self.text.lines() {
        let [first, value] = Vec::from_iter(line.split_whitespace())[..] else {
            return None;
        };
        if first == name {
            return Some(value);
        }
    }
    None
}
