//! Tells when a figure that needs a build is out of date, without building it.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};

use super::list::{Figure, Kind};
use crate::Checkout;

/// Each figure's name and fingerprint, as kept in a list's `.lock` file.
pub type Fingerprints = BTreeMap<String, String>;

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
    let package = figure.program.package();
    let is_check = matches!(&figure.kind, Kind::Output(output) if output.run.is_none());
    let mut files = checkout.files_under(&format!("chapters/{package}"));
    files.retain(|file| file.ends_with(".rs") || file.ends_with(".png"));
    files.push(figure.file.clone());
    if figure.program.is_altered() || is_check {
        files.push(format!("tests/steps/{package}/steps.toml"));
    }
    if let Some(wrong) = &figure.program.wrong {
        files.push(format!("tests/steps/{package}/{wrong}"));
    }
    if is_check {
        files.push(format!("tests/{package}.rs"));
    }

    let mut inputs = figure.entry.clone().into_bytes();
    for file in files {
        inputs.extend(essence(checkout, &file).with_context(|| format!("in {file}"))?);
    }
    Ok(format!("{:016x}", fnv1a(&inputs)))
}

/// What matters in a file.
fn essence(checkout: &Checkout, file: &str) -> Result<Vec<u8>> {
    let text = match file.rsplit('.').next() {
        Some("rs") => {
            let tokens = checkout.text(file)?.parse();
            code_only(tokens.map_err(|error| anyhow!("{error}"))?)
        }
        Some("toml") => without_advice(toml::from_str(&checkout.text(file)?)?),
        Some("txt") => checkout.text(file)?,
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

/// A steps.toml without its hints and tasks, which no figure shows.
fn without_advice(value: toml::Value) -> String {
    match value {
        toml::Value::Table(table) => table
            .into_iter()
            .filter(|(key, _)| key != "hints" && key != "task")
            .map(|(key, value)| format!("{key}={};", without_advice(value)))
            .collect(),
        toml::Value::Array(values) => values.into_iter().map(without_advice).collect(),
        toml::Value::String(text) => text,
        other => other.to_string(),
    }
}

/// The standard library's hasher may change between releases; this one cannot.
fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
