//! Small changes to a learner's source, made token by token so that nothing else is touched.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

use super::places_for;
use crate::system::files::Files;

/// Calls `visit` with each list of tokens that stand side by side, at every depth.
/// Source that is not Rust has none.
fn each_list(source: &str, visit: &mut dyn FnMut(&[TokenTree])) {
    fn walk(tokens: TokenStream, visit: &mut dyn FnMut(&[TokenTree])) {
        let list = Vec::from_iter(tokens);
        visit(&list);
        for token in list {
            if let TokenTree::Group(group) = token {
                walk(group.stream(), visit);
            }
        }
    }
    walk(source.parse().unwrap_or_default(), visit);
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn replaced(source: &str, mut places: Vec<Range<usize>>, text: &str) -> String {
    let mut source = source.to_string();
    places.sort_by_key(|place| place.start);
    for place in places.into_iter().rev() {
        source.replace_range(place, text);
    }
    source
}

fn places_of(source: &str, word: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    each_list(source, &mut |list| {
        let words = list.iter().filter(|token| is_word(token, word));
        places.extend(words.map(|token| token.span().byte_range()));
    });
    places
}

/// Whether the code, and not only a comment, has this name.
pub(crate) fn mentions(source: &str, word: &str) -> bool {
    !places_of(source, word).is_empty()
}

/// Whether any of `files` has a `mod` line for this one.
pub(crate) fn is_declared(file: &str, files: &Files) -> bool {
    let path = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let module = path.rsplit('/').next().unwrap_or(path);
    places_for(files, file).any(|(_, source)| declares(source, module))
}

/// Whether the code has a line `mod name;`.
fn declares(source: &str, name: &str) -> bool {
    let mut found = false;
    each_list(source, &mut |list| {
        let is_it = |pair: &[TokenTree]| is_word(&pair[0], "mod") && is_word(&pair[1], name);
        found |= list.windows(2).any(is_it);
    });
    found
}

pub(crate) fn renamed(source: &str, old: &str, new: &str) -> String {
    replaced(source, places_of(source, old), new)
}

/// With `title` as the first argument of `App::new` or `App::with_save`.
pub(crate) fn retitled(source: &str, title: &str) -> String {
    let mut places = Vec::new();
    each_list(source, &mut |list| {
        for call in list.windows(5) {
            if let [app, _, _, new, TokenTree::Group(arguments)] = call
                && is_word(app, "App")
                && (is_word(new, "new") || is_word(new, "with_save"))
                && let Some(TokenTree::Literal(old)) = arguments.stream().into_iter().next()
            {
                places.push(old.span().byte_range());
            }
        }
    });
    replaced(source, places, &format!("{title:?}"))
}

/// With `text` after each `library::app()`.
pub(crate) fn with_after_app(source: &str, library: &str, text: &str) -> String {
    let mut places = Vec::new();
    each_list(source, &mut |list| {
        for call in list.windows(5) {
            if let [name, _, _, app, TokenTree::Group(arguments)] = call
                && is_word(name, library)
                && is_word(app, "app")
            {
                let end = arguments.span().byte_range().end;
                places.push(end..end);
            }
        }
    });
    replaced(source, places, text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_changed() {
        let source = "\u{FEFF}// 小鸟 old\r\nfn run(a: A) { App::new(\"old\", older); old::app() }";
        let source = retitled(&renamed(source, "old", "new"), "\"");
        let source = with_after_app(&source, "new", ".x()");
        assert_eq!(
            source,
            "\u{FEFF}// 小鸟 old\r\nfn run(a: A) { App::new(\"\\\"\", older); new::app().x() }"
        );
        assert!(mentions(&source, "older") && !mentions(&source, "old"));
    }
}
