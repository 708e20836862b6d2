//! The tests in a file of checks, and what each of them calls.

use std::collections::BTreeSet;

use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;

use super::parse;

/// A function in a file of checks.
pub struct Test {
    /// Such as `overlaps::boxes`.
    pub name: String,
    /// The last names of the functions and methods that it calls, itself or through a helper.
    pub calls: BTreeSet<String>,
}

/// Each `#[test]` of `source`, in the order of the file.
pub fn tests_in(source: &str) -> Result<Vec<Test>> {
    let (mut tests, mut helpers) = (Vec::new(), Vec::new());
    collect(&parse(source)?.0.items, "", &mut tests, &mut helpers);
    for test in &mut tests {
        let module = test.name.rsplit_once("::").unwrap_or_default().0;
        let mut left = Vec::from_iter(&helpers);
        let is_called = |helper: &Test, calls: &BTreeSet<String>| {
            let (its_module, name) = helper.name.rsplit_once("::").unwrap_or(("", &helper.name));
            calls.contains(name) && ["", module].contains(&its_module)
        };
        while let Some(index) = left.iter().position(|it| is_called(it, &test.calls)) {
            test.calls.extend(left.remove(index).calls.iter().cloned());
        }
    }
    Ok(tests)
}

fn collect(items: &[Item], path: &str, tests: &mut Vec<Test>, helpers: &mut Vec<Test>) {
    for item in items {
        match item {
            Item::Fn(function) => {
                let mut calls = BTreeSet::new();
                add_calls(function.block.to_token_stream(), &mut calls);
                let name = format!("{path}{}", function.sig.ident);
                let is_test = function.attrs.iter().any(|it| it.path().is_ident("test"));
                let list = if is_test { &mut *tests } else { &mut *helpers };
                list.push(Test { name, calls });
            }
            Item::Mod(module) => {
                if let Some((_, items)) = &module.content {
                    collect(items, &format!("{path}{}::", module.ident), tests, helpers);
                }
            }
            _ => {}
        }
    }
}

/// A call is a name before round brackets. Going by tokens finds those inside macros too.
fn add_calls(tokens: TokenStream, calls: &mut BTreeSet<String>) {
    let mut before = None;
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            if let (Some(TokenTree::Ident(name)), Delimiter::Parenthesis) =
                (&before, group.delimiter())
            {
                calls.insert(name.to_string());
            }
            add_calls(group.stream(), calls);
        }
        before = Some(token);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_calls_what_it_and_its_helpers_name() {
        let checks = "mod a { fn help() { x.fall() } #[test] fn one() { x.refall(); fall; }
            #[test]\tfn two() { assert!(help()); } } mod b { #[test] fn three() { help() } }";
        let falls = Vec::from_iter(
            (tests_in(checks).unwrap().iter())
                .map(|it| (it.name.clone(), it.calls.contains("fall"))),
        );
        let expected = [("a::one", false), ("a::two", true), ("b::three", false)];
        assert_eq!(
            falls,
            expected.map(|(name, falls)| (name.to_string(), falls))
        );
    }
}
