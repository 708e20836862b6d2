//! Reading Rust source: its functions and other items, and the tests in a file of checks.

mod anchors;
mod debug;
mod exports;
mod items;
mod rewrite;
mod tests_in;

use std::ops::{Range, RangeInclusive};

use anyhow::{Result, anyhow, bail};

use crate::system::files::Files;
use crate::system::memo::Memo;
pub use anchors::AnchorMark;
pub(crate) use anchors::without_anchors;
pub(crate) use debug::{add_missing_debug, with_debug_twice};
pub(crate) use exports::with_new_exports;
pub(crate) use items::{Item, Kind, items};
pub(crate) use rewrite::{is_declared, mentions, renamed, retitled, with_after_app};
pub(crate) use tests_in::with_modules;
pub use tests_in::{Test, tests_in};

/// Where a function or a type is in its file.
#[derive(Clone, Debug)]
pub struct Place {
    /// `overlaps`, or `Bird::fall` for a method.
    pub name: String,
    /// Its bytes, from `fn` or `struct` to the end.
    pub(crate) whole: Range<usize>,
    /// The bytes of its body or fields, with the braces.
    pub body: Range<usize>,
    /// Its lines, counted from 1.
    pub lines: RangeInclusive<usize>,
}

/// The syntax of `source`, and the length of the byte order mark from which its spans count.
fn parse(source: &str) -> Result<(syn::File, usize)> {
    let code = source.trim_start_matches('\u{FEFF}');
    // Every parsed file is otherwise kept until the thread ends.
    proc_macro2::extra::invalidate_current_thread_spans();
    let file = syn::parse_str(code)
        .map_err(|error| anyhow!("line {}: {error}", error.span().start().line))?;
    Ok((file, source.len() - code.len()))
}

/// The one function or type called `name` in `source`.
pub fn locate(source: &str, name: &str) -> Result<Place> {
    let mut places = places(source)?;
    places.retain(|place| place.name == name);
    match places.len() {
        0 => bail!("there is no `{name}`"),
        1 => Ok(places.remove(0)),
        _ => bail!("more than one item is called `{name}`"),
    }
}

/// Every function and method of `source`, in order.
pub fn functions(source: &str) -> Result<Vec<Place>> {
    let items = items(source)?;
    let functions = items.iter().filter(|item| item.kind == Kind::Behaviour);
    Ok(Vec::from_iter(
        functions.filter_map(|item| item.place.clone()),
    ))
}

/// The same, with its structs and enums.
pub(crate) fn places(source: &str) -> Result<Vec<Place>> {
    let items = items(source)?;
    Ok(Vec::from_iter(
        items.iter().filter_map(|it| it.place.clone()),
    ))
}

/// The body of the function called `name`, if the source parses and has one.
pub(crate) fn body<'a>(source: &'a str, name: &str) -> Option<&'a str> {
    Some(&source[locate(source, name).ok()?.body])
}

/// The Rust files that may hold what was handed out in `file`: it first, then the others of its
/// top folder, such as `src`.
pub(crate) fn places_for<'a>(
    files: &'a Files,
    file: &str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let top = file.split('/').next();
    let others = files
        .iter()
        .filter(move |(name, _)| *name != file && name.split('/').next() == top);
    let all = files.get_key_value(file).into_iter().chain(others);
    all.filter(|(name, _)| name.ends_with(".rs"))
        .filter_map(|(name, bytes)| Some((name.as_str(), str::from_utf8(bytes).ok()?)))
}

/// The text without what rustfmt's settings can change: spacing, and trailing commas.
pub(crate) fn without_layout(text: &str) -> String {
    let text = String::from_iter(text.split_whitespace());
    let closers = [(",)", ")"), (",]", "]"), (",}", "}"), ("},", "}")];
    closers
        .iter()
        .fold(text, |text, (with, without)| text.replace(with, without))
}

/// Whether two versions of a body differ only as rustfmt can make them, which at another width
/// includes the braces of closures and match arms.
pub(crate) fn same_but_for_layout(a: &str, b: &str) -> bool {
    let plain = |text| without_layout(text).replace(['{', '}', ','], "");
    plain(a) == plain(b)
}

/// Whether two pieces of code differ only in comments and layout.
pub(crate) fn same_code(a: &str, b: &str) -> bool {
    tokens(a).is_some_and(|a| Some(a) == tokens(b))
}

/// The code without its comments and layout, if its brackets and quotes are all closed.
pub(crate) fn tokens(code: &str) -> Option<String> {
    static PARSED: Memo<String> = Memo::new();
    let tokens = PARSED.parse(code, |code| code.parse().map(items::code));
    Some(tokens.ok()?.to_string())
}

/// The spaces that begin the line that holds byte `at`.
pub(crate) fn indentation(source: &str, at: usize) -> &str {
    let line = &source[source[..at].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The function's text, moved to the left margin.
pub(crate) fn excerpt(source: &str, place: &Place) -> String {
    let margin = indentation(source, place.whole.start);
    let lines = source[place.whole.clone()].lines();
    let lines: Vec<&str> = lines
        .map(|line| line.strip_prefix(margin).unwrap_or(line))
        .collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\u{FEFF}// 小鸟 fn fall() {}\nfn fall() -> char { '}' }\n\
        impl<T> Game for Bird<T> {\n    fn fall(&self) {\n        go();\n    }\n}\n";

    #[test]
    fn functions_and_methods_of_one_name_are_told_apart() {
        assert_eq!(body(SOURCE, "fall"), Some("{ '}' }"));
        let method = locate(SOURCE, "Bird::fall").unwrap();
        assert_eq!(method.lines, 4..=6);
        assert_eq!(excerpt(SOURCE, &method), "fn fall(&self) {\n    go();\n}");
        assert!(locate(SOURCE, "Pipe::fall").is_err());
        assert!(locate("fn a() {} fn a() {}", "a").is_err());
    }

    #[test]
    fn a_types_body_is_its_fields() {
        let source = "struct A { a: u8 } struct B(u8); struct C; enum D { E }";
        let bodies = ["A", "B", "C", "D"].map(|name| body(source, name).unwrap());
        assert_eq!(bodies, ["{ a: u8 }", "(u8);", ";", "{ E }"]);
        assert!(functions(source).unwrap().is_empty());
    }

    #[test]
    fn a_function_is_found_in_a_module_but_not_among_tests() {
        let source = "mod inner { fn a() { 1 } } #[cfg(test)] mod tests { fn a() { 2 } }";
        assert_eq!(body(source, "a"), Some("{ 1 }"));
    }

    #[test]
    fn comments_do_not_make_code_different() {
        assert!(same_code("{\n    // Write it.\n    false\n}", "{ false }"));
        assert!(same_code("{ f(\n\ta,\n) }", "{ f(a) }"));
        assert!(!same_code("{ true }", "{ false }"));
    }

    #[test]
    fn a_comment_is_more_than_layout() {
        assert!(same_but_for_layout("|a| {\n\tf(a, b,)\n}", "|a| f(a, b)"));
        assert!(!same_but_for_layout("f(a) // mine", "f(a)"));
    }
}
