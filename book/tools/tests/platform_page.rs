//! "What a game can use" names all of the platform's first layer, and nothing that does not exist.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use regex_lite::Regex;

type Names = BTreeSet<String>;

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

/// Each public `Item` and `Item::member` under `path`. It relies on rustfmt's indentation.
fn public_names(path: &Path) -> Names {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| public_names(&entry.unwrap().path()))
            .collect();
    }
    let item = pattern(r"^pub (?:const fn|const|static|fn|struct|enum|trait|type) (\w+)");
    let block = pattern(r"^(?:pub (struct|enum|trait)|impl(?:<.*?>)?) (\w+)(?:<.*>)?(?:: .*)? \{$");
    let marked = pattern(r"^    pub (?:const )?(?:fn )?(\w+)");
    // Variants, and a trait's methods, are public with no `pub`.
    let unmarked = pattern(r"^    (?:fn )?(\w+)");
    // A macro makes `Key` from the rows of a table.
    let key = pattern(r#"^ +(\w+) "[\w-]+" \["#);

    let mut names = Names::new();
    let mut inside = None;
    for line in fs::read_to_string(path).unwrap().lines() {
        names.extend(item.captures(line).map(|found| found[1].to_owned()));
        if let Some(found) = key.captures(line) {
            names.extend(["Key".to_owned(), format!("Key::{}", &found[1])]);
        } else if let Some(found) = block.captures(line) {
            let is_open = found.get(1).is_some_and(|kind| kind.as_str() != "struct");
            let member = if is_open { &unmarked } else { &marked };
            inside = Some((found[2].to_owned(), member));
        } else if line == "}" {
            inside = None;
        } else if let Some((owner, member)) = &inside {
            names.extend(
                member
                    .captures(line)
                    .map(|it| format!("{owner}::{}", &it[1])),
            );
        }
    }
    names
}

/// The names in the page's headings and first columns. `.length()` belongs to the heading above it.
fn listed_names(page: &str) -> Names {
    let code = pattern(r"`([\w.:]+)[^`]*`");
    let range = pattern(r"`(Key::\w*)(\w)` to `Key::\w*(\w)`");
    let mut names = Names::new();
    let mut heading = String::new();
    for line in page.lines() {
        if let Some(title) = line.strip_prefix("## ") {
            heading = title.replace('`', "");
            names.insert(heading.clone());
        }
        let first_cell = line.strip_prefix('|').and_then(|row| row.split('|').next());
        for found in range.captures_iter(first_cell.unwrap_or_default()) {
            let ends = found[2].parse::<char>().unwrap()..=found[3].parse().unwrap();
            names.extend(ends.map(|end| format!("{}{end}", &found[1])));
        }
        for found in code.captures_iter(first_cell.unwrap_or_default()) {
            let name = found[1].replacen('.', &format!("{heading}::"), 1);
            names.extend(name.split("::").next().map(String::from));
            names.insert(name);
        }
    }
    names
}

#[test]
fn the_page_and_the_platform_have_the_same_names() {
    let source = root().join("chapters/platform/src");
    let mut game = public_names(&source.join("game"));
    // Some items are `pub` only for their neighbours.
    let layer = fs::read_to_string(source.join("game/mod.rs")).unwrap();
    let exports = pattern(r"(?m)^pub [^;]*;");
    let exports = exports.find_iter(&layer).map(|it| it.as_str());
    let exported =
        Vec::from_iter(exports.flat_map(|it| it.split([' ', ':', '{', '}', ',', ';', '\n'])));
    game.retain(|name| {
        name.split("::")
            .next()
            .is_some_and(|item| exported.contains(&item))
    });
    for kind in ["WIDTH", "Vec2::x", "Vec2::new", "Key::Left", "Game::draw"] {
        assert!(
            game.contains(kind),
            "the search of the source missed {kind}"
        );
    }
    let listed = listed_names(&fs::read_to_string(root().join("book/src/platform.md")).unwrap());

    let missing: Vec<_> = game.difference(&listed).collect();
    assert!(missing.is_empty(), "platform.md lacks {missing:?}");
    let all = &game | &public_names(&source.join("session"));
    let invented: Vec<_> = listed.difference(&all).collect();
    assert!(invented.is_empty(), "the platform has no {invented:?}");
}
