//! The two ways in which mdBook calls this program. Each time it gives the book as JSON.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::edition::Edition;
use crate::words::Words;

/// As an edition's preprocessor: takes `[context, book]` in English, and gives the book in the edition's language.
pub fn preprocess(mut input: Value) -> Result<Value> {
    let folder = path_at(&input, "/0/root")?.canonicalize()?;
    let language = folder.file_name().unwrap_or_default().to_string_lossy();
    let edition = Edition::of(folder.ancestors().nth(2).unwrap_or(&folder), &language)?;
    let words = edition.words()?;
    edition.write_theme(&words)?;
    let items = input
        .pointer_mut("/1/items")
        .context("the book needs mdBook 0.5")?;
    translate_items(&edition, &words, items)?;
    Ok(input[1].take())
}

fn translate_items(edition: &Edition, words: &Words, items: &mut Value) -> Result<()> {
    let translate = |title: &mut Value| {
        if let Some(translated) = title.as_str().and_then(|it| words.get(it)) {
            *title = translated.as_str().into();
        }
    };
    for item in items.as_array_mut().into_iter().flatten() {
        item.get_mut("PartTitle").map(translate);
        let Some(chapter) = item.get_mut("Chapter") else {
            continue;
        };
        translate(&mut chapter["name"]);
        chapter["parent_names"]
            .as_array_mut()
            .into_iter()
            .flatten()
            .for_each(translate);
        if let Some(page) = chapter["source_path"].as_str() {
            chapter["content"] = edition.compose(&page.replace('\\', "/"), words)?.into();
        }
        translate_items(edition, words, &mut chapter["sub_items"])?;
    }
    Ok(())
}

/// As a second output of the English book, while `cargo learn book` serves it. mdBook empties the folder
/// that it serves at each build, so this builds every edition into it again.
pub fn build_into_served_book(context: &Value) -> Result<()> {
    let book = path_at(context, "/root")?;
    let served = path_at(context, "/destination")?.with_file_name("html");
    let reloads = context.pointer("/config/output/html/live-reload-endpoint");
    for edition in Edition::all(book.parent().unwrap_or(book))? {
        let mut mdbook = Command::new("mdbook");
        mdbook.arg("build").arg(book.join(&edition.language));
        mdbook.arg("--dest-dir").arg(served.join(&edition.language));
        // With this setting, which asked for the second output, the edition would call this program again.
        mdbook.env_remove("MDBOOK_OUTPUT__TRANSLATIONS__COMMAND");
        mdbook.envs(
            reloads
                .and_then(Value::as_str)
                .map(|it| ("MDBOOK_OUTPUT__HTML__LIVE_RELOAD_ENDPOINT", it)),
        );
        let status = mdbook.status().context("cannot run mdbook")?;
        ensure!(
            status.success(),
            "the edition {} did not build",
            edition.language
        );
    }
    Ok(())
}

fn path_at<'a>(input: &'a Value, pointer: &str) -> Result<&'a Path> {
    let path = input.pointer(pointer).and_then(Value::as_str);
    Ok(Path::new(
        path.context("this command is for mdBook 0.5 to run")?,
    ))
}
