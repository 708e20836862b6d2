// Reads every line at once, into a map.

pub struct SaveFile {
    values: std::collections::HashMap<String, String>,
    heading: String,
    own: u32,
}

pub fn new(text: Option<&str>, game_version: u32) -> SaveFile {
    let mut values = std::collections::HashMap::new();
    for line in text.iter().flat_map(|text| text.split('\n')).rev() {
        if let [name, value] = Vec::from_iter(line.split_ascii_whitespace())[..] {
            values.insert(name.to_string(), value.to_string());
        }
    }
    SaveFile {
        values,
        heading: format!("version {game_version}\n"),
        own: game_version,
    }
}

pub fn word(&self, name: &str) -> Option<&str> {
    self.values.get(name).map(String::as_str)
}

pub fn version(&self) -> u32 {
    self.number("version").unwrap_or(self.own)
}

pub fn is_newer(&self) -> bool {
    self.number("version") > Some(self.own)
}

pub fn write(&self, tick: &mut Tick, lines: impl Display) {
    if self.version() <= self.own {
        tick.save(self.heading.clone() + &lines.to_string());
    }
}
