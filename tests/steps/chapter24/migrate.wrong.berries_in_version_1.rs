// Reads the levels' names in version 1 too.

pub fn read(file: &SaveFile) -> Progress {
    let mut progress = Progress::NEW;
    let up_to = |name, most| file.number(name).filter(|&number| number <= most);
    if file.version() == VERSION {
        let language = file.word("language").and_then(Language::from_code);
        progress.language = language.unwrap_or(progress.language);
        progress.volume = up_to("volume", LOUDEST).unwrap_or(progress.volume);
        progress.berries = LEVEL_NAMES.map(|name| file.number(name));
    } else if file.version() == 1 {
        if let Some(percent) = up_to("volume", 100) {
            progress.volume = percent.div_ceil(20);
        }
        let reached = up_to("level", 4).unwrap_or(1);
        progress.berries = LEVEL_NAMES.map(|name| file.number(name));
        progress.berries[..reached.max(1) as usize - 1].fill(Some(0));
    }
    progress
}
