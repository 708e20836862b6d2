//! The tests in a file of checks, and what each of them calls.

use std::collections::BTreeSet;

use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

use super::parse;
use crate::system::files::Files;

/// A function in a file of checks.
pub struct Test {
    /// Such as `overlaps::boxes`.
    pub name: String,
    /// The last names of the functions and methods that it calls, itself or through a helper.
    /// Nearly every type has a `new`, so that comes with its type, as in `Table::new`.
    pub calls: BTreeSet<String>,
}

/// `source`, followed by each of its `#[path]` modules, so that [`tests_in`] sees their helpers.
pub(crate) fn with_modules(mut source: String, modules: &Files) -> String {
    for (file, code) in modules {
        if let Some(name) = file.strip_suffix(".rs").filter(|it| !it.contains('/')) {
            source += &format!("mod {name} {{\n{}\n}}\n", String::from_utf8_lossy(code));
        }
    }
    source
}

/// Each `#[test]` of `source`, in the order of the file.
pub fn tests_in(source: &str) -> Result<Vec<Test>> {
    let mut found = Found::default();
    found.collect(&parse(source)?.0.items, "");
    for test in &mut found.tests {
        let module = test.name.rsplit_once("::").unwrap_or_default().0;
        let is_near = |other: &str| ["", module].contains(&other);
        let is_used = |other: &str| {
            let mut uses = found.uses.iter();
            uses.any(|(user, used)| is_near(user.trim_end_matches(':')) && used == other)
        };
        let is_called = |helper: &Test, calls: &BTreeSet<String>| {
            let (its_module, name) = helper.name.rsplit_once("::").unwrap_or(("", &helper.name));
            calls.contains(name) && (is_near(its_module) || is_used(its_module))
        };
        let mut left = Vec::from_iter(&found.helpers);
        while let Some(index) = left.iter().position(|it| is_called(it, &test.calls)) {
            test.calls.extend(left.remove(index).calls.iter().cloned());
        }
    }
    Ok(found.tests)
}

#[derive(Default)]
struct Found {
    tests: Vec<Test>,
    helpers: Vec<Test>,
    /// The path of a module, and the first name of one of its `use` lines.
    uses: Vec<(String, String)>,
}

impl Found {
    fn collect(&mut self, items: &[Item], path: &str) {
        for item in items {
            match item {
                Item::Fn(function) => {
                    let mut calls = BTreeSet::new();
                    add_calls(function.block.to_token_stream(), &mut calls);
                    let name = format!("{path}{}", function.sig.ident);
                    match function.attrs.iter().any(|it| it.path().is_ident("test")) {
                        true => self.tests.push(Test { name, calls }),
                        false => self.helpers.push(Test { name, calls }),
                    }
                }
                Item::Use(import) => {
                    if let UseTree::Path(first) = &import.tree {
                        self.uses.push((path.to_string(), first.ident.to_string()));
                    }
                }
                Item::Mod(module) => {
                    if let Some((_, items)) = &module.content {
                        self.collect(items, &format!("{path}{}::", module.ident));
                    }
                }
                _ => {}
            }
        }
    }
}

/// A call is a name before round brackets. Going by tokens finds those inside macros too.
fn add_calls(tokens: TokenStream, calls: &mut BTreeSet<String>) {
    use TokenTree::{Group, Ident, Punct};

    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let Group(group) = token else { continue };
        if group.delimiter() == Delimiter::Parenthesis {
            calls.extend(match &tokens[..index] {
                [.., Ident(owner), Punct(_), Punct(_), Ident(name)] if name == "new" => {
                    Some(format!("{owner}::new"))
                }
                [.., Ident(name)] => Some(name.to_string()),
                _ => None,
            });
        }
        add_calls(group.stream(), calls);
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

    #[test]
    fn one_types_new_is_not_anothers() {
        let tests = tests_in("#[test] fn one() { checks::Table::new(Vec2::new()).row() }").unwrap();
        assert_eq!(
            Vec::from_iter(&tests[0].calls),
            ["Table::new", "Vec2::new", "row"]
        );
    }

    #[test]
    fn a_helper_in_another_file_counts_where_its_module_is_used() {
        let checks = "mod model; mod a { use model::help; #[test] fn one() { help() } }
            mod b { #[test] fn two() { help() } }";
        let model = "//! A model.\npub fn help() { inner() } fn inner() { x.fall() }";
        let modules = Files::from([("model.rs".into(), model.into())]);
        let tests = tests_in(&with_modules(checks.into(), &modules)).unwrap();
        let falls = Vec::from_iter(tests.iter().map(|it| it.calls.contains("fall")));
        assert_eq!(falls, [true, false]);
    }
}
