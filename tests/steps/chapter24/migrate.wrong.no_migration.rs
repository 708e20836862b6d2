// Reads every save as if this version had written it.

// ANCHOR: mistake
pub fn read(file: &SaveFile) -> Progress {
    let volume = file.number("volume").filter(|&volume| volume <= LOUDEST);
    let language = file.word("language").and_then(Language::from_code);
    Progress {
        volume: volume.unwrap_or(Progress::NEW.volume),
        language: language.unwrap_or(Progress::NEW.language),
        berries: LEVEL_NAMES.map(|name| file.number(name)),
    }
}
// ANCHOR_END: mistake
