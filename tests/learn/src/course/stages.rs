//! Taking a project back from its reference, a milestone at a time.
//!
//! `tests/steps/README.md` describes the files that say what each milestone changes. They have no
//! line numbers, and leave out the inside of what is added, so most edits to a reference need none
//! to them.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use crate::code::source::is_declared;
use crate::system::files::Files;

/// Stands for any number of lines.
const AND_SO_ON: &str = "...";

/// Some lines of a file, before a milestone and after it.
struct Change<'a> {
    file: &'a str,
    /// The line of its `@@`.
    line: usize,
    before: Vec<&'a str>,
    after: Vec<&'a str>,
}

/// Undoes each change of `diff`, and drops the modules that are then left with no `mod` line.
pub(super) fn undo(files: &mut Files, diff: &str) -> Result<()> {
    for change in changes(diff)? {
        let Change { file, line, .. } = change;
        if let Some(added) = file.strip_prefix("+ ") {
            ensure!(
                change.before.is_empty() && change.after.is_empty(),
                "line {line} adds a whole file, so `@@` must come next"
            );
            remove(files, added).with_context(|| format!("line {line}"))?;
            continue;
        }
        let bytes = files.get_mut(file);
        let bytes = bytes.with_context(|| format!("line {line}: there is no `{file}`"))?;
        let mut lines = Vec::from_iter(str::from_utf8(bytes)?.lines());
        let place = find(&lines, &change.after)
            .with_context(|| format!("the change on line {line} does not fit {file}"))?;
        lines.splice(place, change.before);
        *bytes = (lines.join("\n") + "\n").into_bytes();
    }
    let is_module = |name: &str| name.starts_with("src/") && !name.ends_with("/lib.rs");
    let is_unused = |name: &String, files: &Files| {
        is_module(name) && name != "src/main.rs" && !is_declared(name, files)
    };
    while let Some(name) = files.keys().find(|name| is_unused(name, files)) {
        files.remove(&name.clone());
    }
    Ok(())
}

/// Takes away a file, or a folder whose `path` ends in `/`.
pub(super) fn remove(files: &mut Files, path: &str) -> Result<()> {
    let count = files.len();
    files.retain(|name, _| name != path && !(path.ends_with('/') && name.starts_with(path)));
    ensure!(files.len() < count, "there is no `{path}`");
    Ok(())
}

fn changes(diff: &str) -> Result<Vec<Change<'_>>> {
    let mut changes: Vec<Change> = Vec::new();
    for (text, line) in diff.lines().zip(1..) {
        if let Some(named) = text.strip_prefix("@@") {
            let file = match (named.trim(), changes.last()) {
                ("", Some(last)) => last.file,
                (named, _) => named,
            };
            changes.push(Change {
                file,
                line,
                before: Vec::new(),
                after: Vec::new(),
            });
            continue;
        }
        let change = changes.last_mut();
        let change = change.context("line 1 must name a file, as `@@ src/scene.rs` does")?;
        // Editors trim the space that begins an empty line.
        let marked = if text.is_empty() { " " } else { text };
        match marked.split_at_checked(1) {
            Some(("-", code)) => change.before.push(code),
            Some(("+", code)) => change.after.push(code),
            Some((" ", code)) => {
                change.before.push(code);
                change.after.push(code);
            }
            _ => bail!("line {line} must begin with `+`, `-`, a space or `@@`"),
        }
    }
    Ok(changes)
}

/// The one place where `wanted` stands in `lines`.
fn find(lines: &[&str], wanted: &[&str]) -> Result<Range<usize>> {
    let starts = |run: &[&str], from: usize| {
        Vec::from_iter((from..lines.len()).filter(|&at| lines[at..].starts_with(run)))
    };
    let runs = Vec::from_iter(wanted.split(|line| line.trim() == AND_SO_ON));
    let places = starts(runs[0], 0);
    ensure!(
        places.len() < 2,
        "it would fit in {} places. Add a line from beside it, after a space.",
        places.len()
    );
    let mut end = 0;
    for run in runs {
        let start = *starts(run, end).first().with_context(|| {
            format!(
                "these lines are not there. If they were edited, in the reference or in a later \
                 milestone's diff, make the same edit to them here.\n{}",
                run.join("\n")
            )
        })?;
        end = start + run.len();
    }
    Ok(places[0]..end)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIB: &str = "mod hud;\nfn a() {\n    go();\n}\n\nfn b() {\n    go();\n    on();\n}\n";

    fn undone(diff: &str) -> Result<Files, String> {
        let files = [("src/lib.rs", LIB), ("src/hud.rs", ""), ("src/main.rs", "")];
        let mut files = Files::from(files.map(|(name, code)| (name.into(), code.into())));
        undo(&mut files, diff).map_err(|error| format!("{error:#}"))?;
        Ok(files)
    }

    #[test]
    fn changes_are_undone_and_a_module_goes_with_its_mod_line() {
        let diff = "@@ src/lib.rs\n+mod hud;\n@@\n fn a() {\n-    stay();\n+    go();\n\
                    @@\n+\n+fn b() {\n+    ...\n+}\n";
        let files = undone(diff).unwrap();
        assert_eq!(Vec::from_iter(files.keys()), ["src/lib.rs", "src/main.rs"]);
        assert_eq!(files["src/lib.rs"], b"fn a() {\n    stay();\n}\n");
    }

    #[test]
    fn a_change_that_does_not_fit_says_how_to_mend_it() {
        for (diff, advice) in [
            ("@@ src/lib.rs\n+fn c() {", "make the same edit"),
            ("@@ src/lib.rs\n+fn b() {\n+...\n+]", "make the same edit"),
            ("@@ src/lib.rs\n+    go();", "2 places. Add a line"),
            ("@@ src/lib.rs\n-    go();", "places. Add a line"),
            ("@@ src/bird.rs\n+go();", "there is no `src/bird.rs`"),
            ("@@ src/lib.rs\n鸟", "line 2 must begin with"),
            ("@@ + levels/", "there is no `levels/`"),
            ("@@ + src/hud.rs\n+go();", "`@@` must come next"),
            ("+mod hud;", "line 1 must name a file"),
        ] {
            let error = undone(diff).unwrap_err();
            assert!(error.contains(advice), "{error}");
        }
    }
}
