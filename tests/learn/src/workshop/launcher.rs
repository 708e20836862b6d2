//! How `cargo learn` starts from inside a workshop that is in the checkout.
//!
//! There the checkout's alias runs the workshop's package `fledgling-learn`, the launcher. But cargo
//! runs nothing in a workspace that has a missing or a broken member. So a second launcher stands
//! alone in the checkout's `target`, and an alias names it by its full path. That alias is reached
//! through its own full path too, so it drops out when the checkout moves.

use anyhow::Result;
use toml_edit::{Array, DocumentMut, table, value};

use super::{STATE, Workshop};
use crate::code::manifest::{self, SHORTCUT};
use crate::system::files::{self, Files};

const SOURCE: &str = include_str!("../../launcher/main.rs");

/// Its program has a name of its own, since `CARGO_TARGET_DIR` can put it beside the tool.
const MANIFEST: &str = "# Written again by every `cargo learn` command.
[package]
name = \"fledgling-learn\"
edition = \"2024\"

[[bin]]
name = \"fledgling-launcher\"
path = \"main.rs\"
test = false
";

impl Workshop<'_> {
    /// Writes both launchers, and gives the folder of the one that is in the workshop.
    pub(super) fn write_launcher(&self) -> Result<String> {
        let package = [("Cargo.toml", MANIFEST), ("main.rs", SOURCE)];
        let package = Files::from(package.map(|(name, text)| (name.into(), text.into())));
        files::mirror(&self.state("launcher"), &package)?;

        let shortcut = self.course.root.join(SHORTCUT);
        let beside = |name| shortcut.with_file_name(name);
        let (manifest, alias) = (beside("Cargo.toml"), beside("alias.toml"));
        // cargo refuses to include a path that looks like a pattern.
        let includable = alias
            .to_str()
            .filter(|path| !path.contains(['*', '?', '[', ']', '{', '}']));
        if let Some((manifest_path, alias_path)) = manifest.to_str().zip(includable) {
            files::write(&beside("main.rs"), SOURCE.as_bytes())?;
            files::write(&manifest, format!("{MANIFEST}\n[workspace]\n").as_bytes())?;

            let words = ["run", "--quiet", "--manifest-path", manifest_path, "--"];
            let mut settings = DocumentMut::new();
            settings["alias"] = table();
            settings["alias"]["learn"] = value("learn-by-shortcut");
            settings["alias"]["learn-by-shortcut"] = value(Array::from_iter(words));
            files::write(&alias, settings.to_string().as_bytes())?;

            let mut settings = DocumentMut::new();
            settings["include"] = manifest::optional_include(alias_path);
            files::write(&shortcut, settings.to_string().as_bytes())?;
        }
        Ok(format!("{STATE}/launcher"))
    }
}
