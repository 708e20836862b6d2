//! Finding functions in Rust source.

use std::ops::{Range, RangeInclusive};

use anyhow::{Result, anyhow, bail};
use syn::{Block, ImplItem, Item, Signature, TraitItem, Type};

/// Where a function is in its file.
#[derive(Clone, Debug)]
pub struct Place {
    /// `overlaps`, or `Bird::fall` for a method.
    pub name: String,
    /// Its bytes, from `fn` to the closing brace.
    pub(crate) whole: Range<usize>,
    /// The bytes of its body, with the braces.
    pub body: Range<usize>,
    /// Its lines, counted from 1.
    pub lines: RangeInclusive<usize>,
}

/// The one function called `name` in `source`.
pub fn locate(source: &str, name: &str) -> Result<Place> {
    let mut places = functions(source)?;
    places.retain(|place| place.name == name);
    match places.len() {
        0 => bail!("there is no function `{name}`"),
        1 => Ok(places.remove(0)),
        _ => bail!("more than one function is called `{name}`"),
    }
}

/// Every function and method at the top of `source`, in order.
pub(crate) fn functions(source: &str) -> Result<Vec<Place>> {
    // Spans count from after a byte order mark.
    let code = source.trim_start_matches('\u{FEFF}');
    let skipped = source.len() - code.len();
    // Every parsed file is otherwise kept until the thread ends.
    proc_macro2::extra::invalidate_current_thread_spans();
    let file: syn::File = syn::parse_str(code)
        .map_err(|error| anyhow!("line {}: {error}", error.span().start().line))?;

    let mut places = Vec::new();
    let mut add = |owner: &str, signature: &Signature, block: &Block| {
        let (keyword, braces) = (signature.fn_token.span, block.brace_token.span.join());
        let end = braces.byte_range().end + skipped;
        places.push(Place {
            name: format!("{owner}{}", signature.ident),
            whole: keyword.byte_range().start + skipped..end,
            body: braces.byte_range().start + skipped..end,
            lines: keyword.start().line..=braces.end().line,
        });
    };
    for item in &file.items {
        match item {
            Item::Fn(function) => add("", &function.sig, &function.block),
            Item::Impl(block) => {
                let Type::Path(owner) = &*block.self_ty else {
                    continue;
                };
                let Some(owner) = owner.path.segments.last() else {
                    continue;
                };
                for item in &block.items {
                    if let ImplItem::Fn(method) = item {
                        add(&format!("{}::", owner.ident), &method.sig, &method.block);
                    }
                }
            }
            Item::Trait(owner) => {
                for item in &owner.items {
                    if let TraitItem::Fn(method) = item
                        && let Some(block) = &method.default
                    {
                        add(&format!("{}::", owner.ident), &method.sig, block);
                    }
                }
            }
            _ => {}
        }
    }
    Ok(places)
}

/// The body of the function called `name`, if the source parses and has one.
pub(crate) fn body<'a>(source: &'a str, name: &str) -> Option<&'a str> {
    Some(&source[locate(source, name).ok()?.body])
}

/// The bytes of a test, such as `overlaps::boxes`, in a file of checks that rustfmt laid out.
pub(crate) fn test_code(checks: &str, test: &str) -> Option<Range<usize>> {
    let (module, name) = (test.split("::").next()?, test.rsplit("::").next()?);
    let module = checks.find(&format!("mod {module} ")).unwrap_or(0);
    let start = module + checks[module..].find(&format!("fn {name}("))?;
    let end = checks[start..]
        .find("\n    }")
        .map_or(checks.len(), |length| start + length);
    Some(start..end)
}

/// Whether `code` calls a function or method with the last name of `function`.
pub(crate) fn calls(code: &str, function: &str) -> bool {
    let call = format!("{}(", function.rsplit("::").next().unwrap_or(function));
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    code.match_indices(&call)
        .any(|(at, _)| !code[..at].ends_with(is_in_name))
}

/// Whether two pieces of code differ only in comments and spacing.
pub(crate) fn same_code(a: &str, b: &str) -> bool {
    let tokens = |code: &str| Some(code.parse::<proc_macro2::TokenStream>().ok()?.to_string());
    tokens(a).is_some_and(|a| Some(a) == tokens(b))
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

/// The text without the comments that mark the book's listings.
pub(crate) fn without_anchors(text: &str) -> String {
    let is_anchor = |line: &&str| {
        let comment = line
            .trim_start()
            .strip_prefix("//")
            .or(line.trim_start().strip_prefix('#'));
        let comment = comment.unwrap_or_default().trim_start();
        comment.starts_with("ANCHOR:") || comment.starts_with("ANCHOR_END:")
    };
    text.split_inclusive('\n')
        .filter(|line| !is_anchor(line))
        .collect()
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
    fn a_test_calls_only_what_its_own_body_names() {
        let checks = "mod a {\n    fn one() {\n        x.refall();\n    }\n    fn two() {\n        x.fall();\n    }\n}";
        let falls = |test| calls(&checks[test_code(checks, test).unwrap()], "Bird::fall");
        assert!(!falls("a::one") && falls("a::two"));
    }

    #[test]
    fn comments_do_not_make_code_different() {
        assert!(same_code("{\n    // Write it.\n    false\n}", "{ false }"));
        assert!(!same_code("{ true }", "{ false }"));
    }

    #[test]
    fn only_anchor_lines_are_dropped() {
        let text = "  // ANCHOR: a\nlet ANCHOR: u8; // why\n# ANCHOR_END: a\n";
        assert_eq!(without_anchors(text), "let ANCHOR: u8; // why\n");
    }
}
