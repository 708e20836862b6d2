//! The Chinese fonts' licence asks that their notice goes wherever they do.

use std::path::Path;

use anyhow::Result;

use crate::course::layout;
use crate::system::files;
use crate::workshop::Game;

/// The notice, if the game has those fonts in it, whichever of its crates asked for them.
pub(crate) fn font_notice(checkout: &Path, game: &Game) -> Result<Option<String>> {
    let has_fonts = game.build.has_feature("fledgling_platform", "cjk");
    let read = || files::read_text(&checkout.join(layout::FONT_NOTICE));
    has_fonts.then(read).transpose()
}
