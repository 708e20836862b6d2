//! One HTML file, made of a module and the files in `chapters/platform/web`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::notices::Notice;
use super::scripts::{EXPORTED, HOST, WATCHED, without_comments};
use crate::course::layout;
use crate::system::paths::shown;
use crate::system::{files, fingerprint};
use crate::words;

const STYLES: [&str; 2] = ["pad.css", "page/page.css"];
/// A page begins with this, the fingerprint of its body, and [`MARK_END`].
const MARK: &str = "<!doctype html>\n<!-- Exported by Fledgling (MIT OR Apache-2.0). Fingerprint: ";
const MARK_END: &str = " -->\n";

pub(crate) fn assemble(
    checkout: &Path,
    title: &str,
    module: &[u8],
    notices: &[Notice],
) -> Result<String> {
    // The title goes in last, so that nothing in it is taken for a blank to fill.
    let body = fill(checkout, "page/page.html", &STYLES, &EXPORTED)?
        .replace("{{module}}", &BASE64_STANDARD.encode(module))
        .replace("{{title}}", &html_escape::encode_text(title));
    // At the end, because a browser looks for the page's encoding only in its first kilobyte.
    let notices = notices.iter().map(|it| format!("<!--\n{}-->\n", it.text));
    Ok(marked(&(body + &String::from_iter(notices))))
}

/// The page of `cargo learn watch`, which fetches its module.
pub(crate) fn watched_page(checkout: &Path) -> Result<String> {
    let styles = ["timeline.css", "watch/watch.css"];
    fill(checkout, "watch/watch.html", &styles, &WATCHED)
}

/// A page with these style sheets in it, and these scripts after the host's.
fn fill(checkout: &Path, page: &str, styles: &[&str], scripts: &[&str]) -> Result<String> {
    let folder = checkout.join(layout::WEB_HOST);
    let join = |names: &[&str]| -> Result<String> {
        let texts = names
            .iter()
            .map(|name| files::read_text(&folder.join(name)));
        texts.collect()
    };
    // Joined, the scripts share one scope, and have nothing left to import or export.
    let script: String = without_comments(&(join(&HOST)? + &join(scripts)?))
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("import "))
        .map(|line| line.strip_prefix("export ").unwrap_or(line))
        .collect();
    Ok(join(&[page])?
        .replace("{{style}}", &without_comments(&join(styles)?))
        .replace("{{words}}", &translations(&folder.join("words"), &script)?)
        .replace("{{script}}", &script))
}

/// The catalogue of each language, as JSON for `words.js`, less the words that this script never says.
fn translations(folder: &Path, script: &str) -> Result<String> {
    let mut languages = BTreeMap::new();
    for name in crate::files_in(folder)? {
        let Some(language) = name.strip_suffix(".json") else {
            continue;
        };
        let file = folder.join(&name);
        let mut said: BTreeMap<String, String> =
            serde_json::from_str(&files::read_text(&file)?).with_context(|| shown(&file))?;
        said.retain(|english, _| script.contains(&serde_json::json!(english).to_string()));
        languages.insert(language.to_string(), said);
    }
    // No translation can then end the element that holds it.
    Ok(serde_json::to_string(&languages)?.replace('<', "\\u003c"))
}

/// Fails unless `file` is free, or is a page just as an export left it.
pub(crate) fn ensure_replaceable(file: &Path) -> Result<()> {
    let name = shown(file);
    let metadata = match fs::symlink_metadata(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        found => found.with_context(|| words::cannot_write(&name))?,
    };
    ensure!(!metadata.is_dir(), words::page_needs_a_file(name));
    let is_page =
        metadata.is_file() && begins_as_a_page(file).with_context(|| words::cannot_read(&name))?;
    ensure!(is_page, words::file_is_no_page(name));
    let page = files::read(file)?.unwrap_or_default();
    let page = String::from_utf8_lossy(&page);
    let body = page.split_once(MARK_END).map_or("", |(_, body)| body);
    ensure!(page == marked(body), words::page_is_edited(name));
    Ok(())
}

/// Reads little, since the file may be anything. Git may have changed its line endings.
fn begins_as_a_page(file: &Path) -> std::io::Result<bool> {
    let mut start = Vec::new();
    let length = MARK.len() as u64 + 1;
    fs::File::open(file)?.take(length).read_to_end(&mut start)?;
    Ok(files::unix_endings(start).starts_with(MARK.as_bytes()))
}

fn marked(body: &str) -> String {
    let fingerprint = fingerprint::of_bytes([body.as_bytes()]);
    format!("{MARK}{fingerprint}{MARK_END}{body}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(title: &str) -> String {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        assemble(&checkout, title, b"\0asm", &[]).unwrap()
    }

    #[test]
    fn a_title_stays_text() {
        let page = page("</title></script> \"鸟\" &amp; {{module}}");
        let title = "<title>&lt;/title&gt;&lt;/script&gt; \"鸟\" &amp;amp; {{module}}</title>";
        assert!(page.contains(title));
        assert!(page.contains(">AGFzbQ==</script>"));
        assert_eq!(page.matches("</script").count(), 3);
    }

    #[test]
    fn a_page_holds_only_the_translations_that_it_uses() {
        let page = page("Square");
        assert!(page.contains(r#""Play again":"再玩一次""#));
        assert!(!page.contains("Hitboxes\":"));
    }

    #[test]
    fn only_an_untouched_page_may_be_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.html");
        let refusal = |file: &Path| ensure_replaceable(file).unwrap_err().to_string();
        ensure_replaceable(&file).unwrap();
        assert!(refusal(folder.path()).contains("is a folder"));

        let page = page("Square");
        for untouched in [page.clone(), page.replace('\n', "\r\n")] {
            fs::write(&file, untouched).unwrap();
            ensure_replaceable(&file).unwrap();
        }
        for (text, cause) in [
            (page.replace("Square", "Circle"), "has been edited"),
            ("<!doctype html>\n<p>Mine".into(), "no export made it"),
            (String::new(), "no export made it"),
        ] {
            fs::write(&file, text).unwrap();
            assert!(refusal(&file).contains(cause), "{}", refusal(&file));
        }
    }
}
