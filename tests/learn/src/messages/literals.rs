//! The string literals of Rust source, each with the calls that it stands in.

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub(super) struct Literal {
    pub(super) text: String,
    /// Counted from 1.
    pub(super) line: usize,
    /// What is called round it, the outermost first: `Table::new`, `.expect` or `format!`.
    pub(super) calls: Vec<String>,
    /// Which argument of the innermost call it is in, counted from 0.
    pub(super) argument: usize,
    /// The length of the `&[..]` that is the next argument, if one is.
    pub(super) values: Option<usize>,
    /// The last `name(..)` before it, among the tokens that stand beside it or round it.
    pub(super) after: String,
}

/// Every literal but those of attributes, doc comments and `mod tests`.
pub(super) fn literals(source: &str) -> Result<Vec<Literal>> {
    let tokens = source.parse().map_err(|error| anyhow!("{error}"))?;
    let mut found = Vec::new();
    walk(tokens, &[], 0, "", &mut found);
    Ok(found)
}

fn walk(
    tokens: TokenStream,
    calls: &[String],
    first: usize,
    after: &str,
    found: &mut Vec<Literal>,
) {
    let tokens = Vec::from_iter(tokens);
    let (mut argument, mut after) = (first, after.to_string());
    for (index, token) in tokens.iter().enumerate() {
        let before = |back: usize| match index.checked_sub(back).map(|at| &tokens[at]) {
            Some(token @ (TokenTree::Ident(_) | TokenTree::Punct(_))) => token.to_string(),
            _ => String::new(),
        };
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ',' => argument += 1,
            TokenTree::Literal(literal) => {
                if let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) {
                    found.push(Literal {
                        text: text.value(),
                        line: literal.span().start().line,
                        calls: calls.to_vec(),
                        argument,
                        values: values(&tokens[index + 1..]),
                        after: after.clone(),
                    });
                }
            }
            TokenTree::Group(group) => {
                let [a, b, c, d] = [4, 3, 2, 1].map(before);
                let is_name = |word: &str| word.starts_with(char::is_alphabetic);
                let call = match (c.as_str(), d.as_str()) {
                    (_, "#") | ("#", "!") | ("mod", "tests") => continue,
                    (name, "!") if is_name(name) => Some(format!("{name}!")),
                    (_, name) if !is_name(name) || group.delimiter() != Delimiter::Parenthesis => {
                        None
                    }
                    (".", name) => Some(format!(".{name}")),
                    (":", name) if b == ":" && a.starts_with(char::is_uppercase) => {
                        Some(format!("{a}::{name}"))
                    }
                    (_, name) => Some(name.to_string()),
                };
                match call {
                    Some(call) => {
                        let calls = [calls, std::slice::from_ref(&call)].concat();
                        walk(group.stream(), &calls, 0, "", found);
                        after = call;
                    }
                    None => walk(group.stream(), calls, argument, &after, found),
                }
            }
            _ => {}
        }
    }
}

fn values(rest: &[TokenTree]) -> Option<usize> {
    let [_comma, _and, TokenTree::Group(list), ..] = rest else {
        return None;
    };
    let tokens = Vec::from_iter(list.stream());
    let is_comma = |it: &TokenTree| matches!(it, TokenTree::Punct(mark) if mark.as_char() == ',');
    Some(tokens.split(is_comma).filter(|it| !it.is_empty()).count())
}
