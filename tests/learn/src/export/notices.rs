//! Some of the platform's features put others' work in a game, whose notice must go wherever it does.

use std::path::Path;

use anyhow::Result;

use crate::course::layout;
use crate::system::files;
use crate::words;
use crate::workshop::Game;

/// What a feature's licences ask for.
pub(crate) struct Notice {
    /// The name of its file in an exported project.
    pub(crate) name: &'static str,
    pub(crate) text: String,
    /// What that project's README says of it.
    pub(crate) in_readme: String,
}

/// The notices of the features that a game has, whichever of its crates asked for them.
pub(crate) fn notices(checkout: &Path, game: &Game) -> Result<Vec<Notice>> {
    let (font, ogg) = ("LICENSE-CJK-FONT", "LICENSE-OGG");
    let all = [
        ("cjk", "cjk-font.txt", font, words::readme_on_the_font(font)),
        ("ogg", "ogg.txt", ogg, words::readme_on_ogg(ogg)),
    ];
    let mut notices = Vec::new();
    for (feature, file, name, in_readme) in all {
        if game.build.has_feature("fledgling_platform", feature) {
            notices.push(Notice {
                name,
                text: files::read_text(&checkout.join(layout::NOTICES).join(file))?,
                in_readme,
            });
        }
    }
    Ok(notices)
}
