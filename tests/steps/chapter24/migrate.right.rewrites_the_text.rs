// Turns version 1 into the text of version 2, and then reads that.

pub fn read(file: &SaveFile) -> Progress {
    let mut progress = Progress::NEW;
    match file.version() {
        1 => {
            let mut text = String::new();
            if let Some(percent @ 0..=100) = file.number("volume") {
                text += &format!("volume {}\n", (percent as f32 / 20.0).ceil());
            }
            if let Some(level @ 1..=4) = file.number("level") {
                for name in &LEVEL_NAMES[..level as usize - 1] {
                    text += &format!("{name} 0\n");
                }
            }
            return Progress::read(&SaveFile::new(Some(&text), 2));
        }
        2 => {
            if let Some(volume @ 0..=LOUDEST) = file.number("volume") {
                progress.volume = volume;
            }
            if file.word("language") == Some("zh") {
                progress.language = Language::Chinese;
            }
            for (level, name) in LEVEL_NAMES.iter().enumerate() {
                progress.berries[level] = file.number(name);
            }
        }
        _ => {}
    }
    progress
}
