//! Every sentence that the tool prints is in `src/words`.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;

/// These tell a contributor of faults in the course's own files.
const FOR_CONTRIBUTORS: [&str; 7] = [
    "check/trial.rs",
    "code/source/",
    "course/stages.rs",
    "course/starter.rs",
    "course/steps_file.rs",
    "language/catalogue.rs",
    "messages/",
];

/// Each text of two words or more in the functions of `source`. A constant may hold what another
/// program prints, or a file that the tool writes.
fn sentences(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    for item in syn::parse_file(source).unwrap().items {
        match item {
            Item::Fn(function) => collect(function.block.to_token_stream(), &mut found),
            Item::Impl(block) => {
                for item in block.items {
                    if let syn::ImplItem::Fn(method) = item {
                        collect(method.block.to_token_stream(), &mut found);
                    }
                }
            }
            _ => {}
        }
    }
    found
}

fn collect(tokens: TokenStream, found: &mut Vec<String>) {
    let mut before = String::new();
    for token in tokens {
        match &token {
            // The text of an `expect` is about a fault in the tool.
            TokenTree::Group(group) if before != "expect" => collect(group.stream(), found),
            TokenTree::Literal(text) if is_prose(&text.to_string()) => found.push(text.to_string()),
            _ => {}
        }
        before = token.to_string();
    }
}

fn is_prose(literal: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_matches(['"', '.', ',', ':']);
        !word.is_empty() && word.chars().all(char::is_alphabetic)
    };
    literal.split(' ').filter(|word| is_word(word)).count() > 1
}

#[test]
fn a_sentence_is_told_from_a_flag_or_a_layout() {
    let source = r#"impl A { fn a() { run("--seed {seed}"); bail!("{name} is missing."); } }"#;
    assert_eq!(sentences(source), [r#""{name} is missing.""#]);
}

#[test]
fn no_sentence_is_outside_the_words() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = fledgling_learn::files_in(&source).unwrap();
    files.retain(|file| {
        let mut exempt = FOR_CONTRIBUTORS.iter().chain(&["words/"]);
        !exempt.any(|start| file.starts_with(start))
    });
    assert!(files.contains(&"command/report.rs".to_string()));
    let mut strays = Vec::new();
    for file in files {
        let found = sentences(&fs::read_to_string(source.join(&file)).unwrap());
        strays.extend(found.iter().map(|text| format!("{file}: {text}\n")));
    }
    assert!(strays.is_empty(), "move to src/words:\n{}", strays.concat());
}
