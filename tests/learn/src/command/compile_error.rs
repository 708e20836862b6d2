//! One of rustc's errors, with paths that the learner can follow.

use std::path::{Path, PathBuf};

use console::strip_ansi_codes;

use crate::system::cargo::Diagnostic;
use crate::system::files;
use crate::system::paths::{resolve, shown};
use crate::words;

const MOST_LINES: usize = 20;
/// What rustc says of a file of code, or one for `include_str!`, that has another encoding.
const NOT_UTF8: &str = "is not valid utf-8";

/// The start of the error, and whether there is more of it. `root` is the workshop.
pub(super) fn told(root: &Path, error: &Diagnostic) -> (String, bool) {
    let (mut text, mut file, mut is_not_utf8) = (String::new(), None, false);
    for line in error.text.lines().take(MOST_LINES) {
        let plain = strip_ansi_codes(line);
        let place = ["--> ", "::: "]
            .iter()
            .find_map(|arrow| plain.trim_start().strip_prefix(arrow));
        text.push('\n');
        // A place ends with its line and its column.
        match place.and_then(|place| place.rsplitn(3, ':').last()) {
            Some(path) => {
                let found = file.insert(shown(&find(root, &error.package, path)));
                text += &line.replace(path, found);
            }
            None => text += line,
        }
        is_not_utf8 |= plain.ends_with(NOT_UTF8);
    }
    // The file at fault is the last that rustc names.
    if let Some(file) = file.filter(|_| is_not_utf8) {
        text += &format!("\n\n{}", words::save_as_utf8(file));
    }
    (text, error.text.lines().count() > MOST_LINES)
}

/// rustc's paths count from the workshop. But it names a file that `include_str!` cannot decode
/// as the code does, from the folder of that code. A path that leads to no file stays as it is.
fn find(root: &Path, package: &Path, path: &str) -> PathBuf {
    let sources = files::list(package).unwrap_or_default();
    let sources = sources.iter().filter(|name| name.ends_with(".rs"));
    let includers = sources.map(|name| package.join(name)).filter(|source| {
        files::read_text(source).is_ok_and(|code| code.contains(&format!("\"{path}\"")))
    });
    let folders = includers.filter_map(|source| source.parent().map(PathBuf::from));
    let mut found = folders.chain([root.into()]).map(|folder| folder.join(path));
    let found = found.find(|file| file.is_file());
    found
        .and_then(|it| resolve(&it).ok())
        .unwrap_or(path.into())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    /// What is told of rustc's own error for a crate that has `code`, and `file` in UTF-16.
    fn told_of(code: &str, file: &str) -> (String, String) {
        let home = tempfile::TempDir::new().unwrap();
        let root = resolve(home.path()).unwrap();
        let (package, file) = (root.join("game"), root.join("game").join(file));
        files::write(&package.join("src/lib.rs"), code.as_bytes()).unwrap();
        files::write(&file, b"\xFF\xFE#\0").unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-type=lib", "--emit=metadata", "game/src/lib.rs"]);
        let said = rustc.current_dir(&root).output().unwrap().stderr;
        let error = Diagnostic {
            target: "game".into(),
            package,
            text: String::from_utf8(said).unwrap(),
        };
        (told(&root, &error).0, shown(&resolve(&file).unwrap()))
    }

    #[test]
    fn a_file_in_another_encoding_is_named_by_its_real_path_with_what_to_do() {
        let level = r#"pub const LEVEL: &str = include_str!("../levels/1.txt");"#;
        for (code, file) in [(level, "levels/1.txt"), ("mod hero;", "src/hero.rs")] {
            let (text, file) = told_of(code, file);
            assert!(text.contains(&format!("--> {file}:1:1")), "{text}");
            assert!(text.ends_with(&words::save_as_utf8(file)), "{text}");
        }
        let (text, _) = told_of("pub const A: u8 = true;", "levels/1.txt");
        assert!(
            text.contains("lib.rs:1:19") && !text.contains("UTF-8"),
            "{text}"
        );
    }
}
