//! The warning for a character that the font lacks.

use super::is_chinese;
use crate::game::warnings::say;
use std::fmt::{self, Display};
use std::sync::{Mutex, PoisonError};

/// For each cure. More would say nothing new, and a player can type any number.
const MOST_WARNINGS: usize = 5;

const ADD_THE_FEATURE: &str = "For Simplified Chinese, the line for the platform in your game's \
    Cargo.toml needs the feature `cjk`:\n    platform = { workspace = true, features = [\"cjk\"] }";
const DO_WITHOUT: &str = "Use another character, or draw this one as an `Image`.";

/// The characters that have had their warning: those that no feature cures, and then the others.
static NAMED: Mutex<[[Option<char>; MOST_WARNINGS]; 2]> = Mutex::new([[None; MOST_WARNINGS]; 2]);

/// Warns of `character`, unless that has been done.
pub(crate) fn warn(character: char) {
    let needs_feature = is_chinese(character) && !cfg!(feature = "cjk");
    let mut named = NAMED.lock().unwrap_or_else(PoisonError::into_inner);
    let named = &mut named[usize::from(needs_feature)];
    if named.contains(&Some(character)) {
        return;
    }
    if let Some(free) = named.iter().position(Option::is_none) {
        named[free] = Some(character);
        say(&Warning {
            character,
            needs_feature,
            is_last: free + 1 == MOST_WARNINGS,
        });
    }
}

struct Warning {
    character: char,
    needs_feature: bool,
    is_last: bool,
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("warning: the font has no ")?;
        // A terminal would obey a control character, or one that turns the text round.
        if !matches!(self.character, ..' ' | '\u{7f}'..'\u{a0}' | '\u{2028}'..'\u{202f}' | '\u{2060}'..'\u{2070}')
        {
            write!(f, "'{}', ", self.character)?;
        }
        write!(f, "U+{:04X}, so it shows as a box. ", self.character as u32)?;
        if cfg!(feature = "cjk") && is_chinese(self.character) {
            f.write_str("The font has only the Chinese of GB2312. ")?;
        }
        f.write_str(if self.needs_feature {
            ADD_THE_FEATURE
        } else {
            DO_WITHOUT
        })?;
        if self.is_last {
            f.write_str("\nOthers like it will not be named.")?;
        }
        Ok(())
    }
}
