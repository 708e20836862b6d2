//! `Debug` for a learner's version of a type, on which a derive in any other file may rely.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{Attribute, Generics, Ident, Item, ItemEnum, ItemStruct, MetaList, Type};

use super::items::code;
use super::{indentation, parse, places_for};
use crate::system::files::Files;

/// Gives `Debug` to each type of `yours` that lacks it, if `given` derives it or holds it in a type
/// that does. Nothing is taken away.
pub(crate) fn add_missing_debug(given: &Files, yours: &mut Files) {
    let (given, library) = (Library::of(given), Library::of(yours));
    let derived = Vec::from_iter(given.types.iter().filter(|it| !it.derives.is_empty()));
    let mut needed = BTreeSet::from_iter(derived.iter().flat_map(|it| it.words.clone()));
    let mut aliases = Vec::from_iter(&library.aliases);
    while let Some(index) = aliases.iter().position(|(name, _)| needed.contains(name)) {
        needed.extend(aliases.remove(index).1.clone());
    }

    // From the end of each file, so that no place moves before it is used.
    for it in library.types.iter().rev() {
        let ways = library.debugs_of(it);
        if !needed.contains(&it.name) || ways.iter().any(|when| when.is_empty()) {
            continue;
        }
        let mut source = String::from_utf8_lossy(&yours[&it.file]).into_owned();
        let margin = format!("\n{}", indentation(&source, it.start));
        if ways.is_empty() && derived.iter().any(|given| given.code == it.code) {
            source.insert_str(it.start, &format!("#[derive(Debug)]{margin}"));
        } else {
            let lines = by_hand(it, &ways).replace('\n', &margin);
            source.insert_str(it.end, &format!("\n{margin}{lines}"));
        }
        yours.insert(it.file.clone(), source.into_bytes());
    }
}

/// The files that derive `Debug` for a type which has it in another way too.
pub(crate) fn with_debug_twice(files: &Files) -> BTreeSet<String> {
    let library = Library::of(files);
    let is_twice = |it: &&Declared| !it.derives.is_empty() && library.debugs_of(it).len() > 1;
    let twice = library.types.iter().filter(is_twice);
    BTreeSet::from_iter(twice.map(|it| it.file.clone()))
}

/// It names no field, so it compiles whatever the learner's fields are.
fn by_hand(it: &Declared, other_ways: &[&When]) -> String {
    let Declared { name, header, .. } = it;
    let all = |when: &&When| format!("all({})", when.join(", "));
    let otherwise = match Vec::from_iter(other_ways.iter().map(all)).join(", ") {
        none if none.is_empty() => none,
        some => format!("#[cfg(not(any({some})))]\n"),
    };
    format!(
        "{otherwise}{header} {{
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {{
        f.debug_struct({name:?}).finish_non_exhaustive()
    }}
}}"
    )
}

/// The `cfg` conditions that some code is under, such as `test`. Most code has none.
type When = Vec<String>;

/// A struct or an enum.
struct Declared {
    file: String,
    name: String,
    /// Its bytes, without its attributes.
    start: usize,
    end: usize,
    /// Its name and fields, without comments or layout, and the words in them.
    code: String,
    words: Vec<String>,
    /// How an `impl` of `Debug` for it begins.
    header: String,
    /// Each derive of `Debug` on it.
    derives: Vec<When>,
}

#[derive(Default)]
struct Library {
    types: Vec<Declared>,
    /// Each `impl` of `Debug`, with the name of its type.
    impls: Vec<(String, When)>,
    /// Each name that `type` or `as` makes, with the words that it stands for.
    aliases: Vec<(String, Vec<String>)>,
}

impl Library {
    fn of(files: &Files) -> Library {
        let mut library = Library::default();
        for (file, source) in places_for(files, "src/lib.rs") {
            if let Ok((syntax, skipped)) = parse(source) {
                library.read(&syntax.items, (file, skipped), &When::new());
            }
        }
        library
    }

    /// Each way in which the type has `Debug`.
    fn debugs_of<'a>(&'a self, it: &'a Declared) -> Vec<&'a When> {
        let impls = self.impls.iter().filter(|(name, _)| *name == it.name);
        Vec::from_iter(impls.map(|(_, when)| when).chain(&it.derives))
    }

    fn read(&mut self, items: &[Item], file: (&str, usize), when: &When) {
        for item in items {
            match item {
                Item::Struct(ItemStruct { attrs, ident, generics, .. })
                | Item::Enum(ItemEnum { attrs, ident, generics, .. })
                    // A type of the learner's tests is held by none of the chapter's.
                    if under(when, attrs).is_empty() =>
                {
                    self.types.push(declared(item, attrs, ident, generics, file));
                }
                Item::Impl(it) => {
                    if let (Some((_, name, _)), Type::Path(owner)) = (&it.trait_, &*it.self_ty)
                        && words(name).ends_with(&["Debug".into()])
                        && let Some(owner) = owner.path.segments.last()
                    {
                        let when = under(when, &it.attrs);
                        self.impls.push((owner.ident.to_string(), when));
                    }
                }
                Item::Mod(it) => {
                    if let Some((_, items)) = &it.content {
                        self.read(items, file, &under(when, &it.attrs));
                    }
                }
                Item::Type(it) => self.aliases.push((it.ident.to_string(), words(&it.ty))),
                Item::Use(it) => {
                    for names in words(it).windows(3).filter(|names| names[1] == "as") {
                        self.aliases.push((names[2].clone(), names[..1].to_vec()));
                    }
                }
                _ => {}
            }
        }
    }
}

fn declared(
    item: &Item,
    attributes: &[Attribute],
    name: &Ident,
    generics: &Generics,
    (file, skipped): (&str, usize),
) -> Declared {
    let mut derives = Vec::new();
    for list in attributes.iter().flat_map(|it| it.meta.require_list()) {
        let when = list.path.is_ident("cfg_attr").then(|| condition(list));
        let debugs = words(list).into_iter().filter(|word| word == "Debug");
        derives.extend(debugs.map(|_| When::from_iter(when.clone())));
    }
    // An attribute is two tokens: `#`, and its brackets.
    let tokens = item.to_token_stream().into_iter();
    let bare = TokenStream::from_iter(tokens.skip(2 * attributes.len()));
    let bytes = bare.span().byte_range();
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let [parameters, arguments, bounds] =
        [quote!(#parameters), quote!(#arguments), quote!(#bounds)];
    let header = format!("impl{parameters} std::fmt::Debug for {name}{arguments} {bounds}");
    Declared {
        file: file.to_string(),
        name: name.to_string(),
        start: bytes.start + skipped,
        end: bytes.end + skipped,
        words: words(&bare),
        code: code(bare),
        header: header.trim_end().replace("< ", "<").replace(" >", ">"),
        derives,
    }
}

/// `outer`, and the condition of each `#[cfg]` among `attributes`.
fn under(outer: &When, attributes: &[Attribute]) -> When {
    let lists = attributes.iter().flat_map(|it| it.meta.require_list());
    let own = lists.filter(|it| it.path.is_ident("cfg")).map(condition);
    When::from_iter(outer.iter().cloned().chain(own))
}

/// The first argument of a `cfg` or a `cfg_attr`.
fn condition(list: &MetaList) -> String {
    let tokens = list.tokens.clone().into_iter();
    TokenStream::from_iter(tokens.take_while(|token| token.to_string() != ",")).to_string()
}

/// Each name and keyword, in order.
fn words(code: &dyn ToTokens) -> Vec<String> {
    let of_token = |token| match token {
        TokenTree::Ident(word) => vec![word.to_string()],
        TokenTree::Group(group) => words(&group.stream()),
        _ => Vec::new(),
    };
    Vec::from_iter(code.to_token_stream().into_iter().flat_map(of_token))
}
