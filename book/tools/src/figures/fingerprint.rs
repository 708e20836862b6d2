//! Tells when a figure that needs a build is out of date, without building it.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, anyhow};
use fledgling_learn::layout;
use proc_macro2::{TokenStream, TokenTree};

use super::list::{Figure, Kind};
use crate::Checkout;

/// Each figure's name and fingerprint, as kept in a list's `.lock` file.
pub type Fingerprints = BTreeMap<String, String>;

/// The files that word a verdict.
const WORDS: [&str; 3] = [
    "tests/checks/src/outside/words.rs",
    "tests/learn/src/words/names.rs",
    "tests/learn/src/words/verdict.rs",
];

pub fn load(checkout: &Checkout, list: &str) -> Fingerprints {
    // A missing or damaged file makes every figure out of date, and the next drawing mends it.
    let text = checkout.text(&lock_file(list)).unwrap_or_default();
    toml::from_str(&text).unwrap_or_default()
}

pub fn save(checkout: &Checkout, list: &str, fingerprints: &Fingerprints) -> Result<()> {
    let file = lock_file(list);
    if fingerprints.is_empty() && !checkout.has(&file) {
        return Ok(());
    }
    let entries = toml::to_string(fingerprints)?;
    let text = format!("# Written by `cargo run -p fledgling-book`.\n{entries}");
    checkout.write(&file, text.as_bytes())
}

fn lock_file(list: &str) -> String {
    format!("book/figures/{list}.lock")
}

/// Covers the figure's file too, so that editing quoted output is noticed.
pub fn of(checkout: &Checkout, figure: &Figure) -> Result<String> {
    let id = figure.program.chapter;
    let steps = layout::steps(id);
    let is_check = matches!(&figure.kind, Kind::Output(output) if output.run.is_none());
    let mut files = checkout.files_under(&layout::reference(id))?;
    files.retain(|file| file.ends_with(".rs") || file.ends_with(".png"));
    for (language, file) in figure.versions() {
        let catalogues = ["tool", "checks", &id.name()].map(|it| language.catalogue_file(it));
        files.push(file);
        files.extend(catalogues.into_iter().filter(|it| checkout.has(it)));
    }
    if let Some(package) = &figure.program.package {
        files.extend(checkout.files_under(&format!("chapters/{package}"))?);
    }
    if figure.program.is_altered() || is_check {
        files.push(format!("{steps}/steps.toml"));
    }
    if figure.program.before.is_some() || figure.program.after.is_some() {
        // Only a project has these.
        files.extend(checkout.files_under(&format!("{steps}/starter"))?);
        files.extend(checkout.files_under(&format!("{steps}/stages"))?);
    }
    if let Some(wrong) = &figure.program.wrong {
        files.push(format!("{steps}/{wrong}"));
    }
    if is_check {
        files.extend(WORDS.map(String::from));
        files.push(layout::checks_file(id));
        files.extend(checkout.files_under(&layout::checks_folder(id))?);
    }

    // No figure shows a hint, and only the check of a step that is not started shows its task.
    let shows_task = is_check && figure.program.wrong.is_none();
    let unseen: &[&str] = if shows_task {
        &["hints"]
    } else {
        &["hints", "task"]
    };

    let mut inputs = figure.entry.clone().into_bytes();
    for file in files {
        inputs.extend(essence(checkout, &file, unseen).with_context(|| format!("in {file}"))?);
    }
    Ok(fledgling_learn::fingerprint([&inputs[..]]))
}

/// What matters in a file.
fn essence(checkout: &Checkout, file: &str, unseen_keys: &[&str]) -> Result<Vec<u8>> {
    let text = match file.rsplit('.').next() {
        Some("rs") => {
            let tokens = checkout.text(file)?.parse();
            code_only(tokens.map_err(|error| anyhow!("{error}"))?)
        }
        Some("toml") => without(unseen_keys, toml::from_str(&checkout.text(file)?)?),
        Some("txt" | "po") => checkout.text(file)?,
        _ => return checkout.bytes(file),
    };
    Ok(text.into_bytes())
}

/// Rust without its layout and comments. A doc comment arrives as a `#[doc = ...]` attribute.
fn code_only(tokens: TokenStream) -> String {
    let mut code = String::new();
    for token in tokens {
        let _ = match token {
            TokenTree::Group(group) => {
                let inner = code_only(group.stream());
                if inner.starts_with("doc = ") {
                    code.truncate(code.rfind('#').unwrap_or(code.len()));
                    continue;
                }
                write!(code, "{:?}({inner}) ", group.delimiter())
            }
            other => write!(code, "{other} "),
        };
    }
    code
}

/// TOML as plain text, without these keys at any depth.
fn without(keys: &[&str], value: toml::Value) -> String {
    match value {
        toml::Value::Table(table) => table
            .into_iter()
            .filter(|(key, _)| !keys.contains(&key.as_str()))
            .map(|(key, value)| format!("{key}={};", without(keys, value)))
            .collect(),
        toml::Value::Array(values) => values.into_iter().map(|it| without(keys, it)).collect(),
        toml::Value::String(text) => text,
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::list::List;
    use super::*;
    use crate::{Selection, figure_faults};

    const SOURCE: &str = "chapters/chapter01/src/lib.rs";
    const STEPS: &str = "tests/steps/chapter01/steps.toml";
    const WRONG: &str = "tests/steps/chapter01/a.wrong.b.rs";
    const LIST: &str = "book/figures/chapter01.toml";
    const OUTPUT: &str = "book/src/figures/chapter01/check.txt";
    const TRANSLATED: &str = "book/zh-CN/src/figures/chapter01/check.txt";
    const ENTRY: &str = "[[output]]\nname = 'check'\ncheck = true\nwrong = 'a.wrong.b.rs'\n";

    /// Whether a figure is out of date once `file` holds `text`.
    fn stale_after(file: &str, text: &str) -> bool {
        let folder = tempfile::TempDir::new().unwrap();
        let checkout = Checkout::at(folder.path());
        for (file, text) in [
            (SOURCE, "fn a() -> u8 { 1 }"),
            (STEPS, "[[step]]\nhints = ['Why?']\nstarter = '0'"),
            (WRONG, "fn a() -> u8 { 2 }"),
            ("tests/chapter01.rs", "mod a {}"),
            (LIST, ENTRY),
        ] {
            checkout.write(file, text.as_bytes()).unwrap();
        }
        for file in WORDS {
            checkout.write(file, b"").unwrap();
        }
        let list = List::read(&checkout, "chapter01").unwrap();
        for (_, file) in list.figures[0].versions() {
            checkout.write(&file, b"Not yet.").unwrap();
        }
        let kept = [("check".into(), of(&checkout, &list.figures[0]).unwrap())];
        save(&checkout, "chapter01", &kept.into()).unwrap();

        checkout.write(file, text.as_bytes()).unwrap();
        !figure_faults(&checkout, &Selection::default())
            .unwrap()
            .is_empty()
    }

    #[test]
    fn comments_layout_and_hints_leave_a_figure_current() {
        let commented = "//! One.\r\n/// One.\r\nfn a() -> u8 {\r\n    1 // One.\r\n}\r\n";
        assert!(!stale_after(SOURCE, commented));
        assert!(!stale_after(
            STEPS,
            "[[step]]\nhints = ['How?']\nstarter = '0'"
        ));
        assert!(!stale_after(LIST, &format!("# Why.\n{ENTRY}")));
    }

    #[test]
    fn a_change_to_any_input_or_to_the_figure_makes_it_stale() {
        assert!(stale_after(SOURCE, "fn a() -> u8 { 3 }"));
        assert!(stale_after(
            STEPS,
            "[[step]]\nhints = ['Why?']\nstarter = '9'"
        ));
        assert!(stale_after(WRONG, "fn a() -> u8 { 3 }"));
        assert!(stale_after("tests/chapter01.rs", "mod b {}"));
        assert!(stale_after(LIST, &format!("{ENTRY}last = 2")));
        assert!(stale_after(WORDS[2], r#"stuck() = "help";"#));
        assert!(stale_after(OUTPUT, "All passed."));
        assert!(stale_after(TRANSLATED, "全部通过。"));
        assert!(stale_after(
            "tests/languages/zh-CN/chapter01.po",
            "msgid \"a\""
        ));
    }
}
