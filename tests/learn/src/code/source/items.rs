//! A file as a list of named items, which can be compared wherever they stand.

use std::sync::Arc;

use anyhow::Result;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, Block, Fields, ImplItem, Signature, TraitItem, Type, UseTree};

use super::{Place, parse, without_layout};
use crate::system::memo::Memo;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// A function, a method or a constant: what decides how the game behaves.
    Behaviour,
    /// A struct, an enum, or the first line of a trait's `impl`.
    Type,
    /// One name that a `use` brings in.
    Import,
}

pub(crate) struct Item {
    pub(crate) kind: Kind,
    /// `GRAVITY`, `Bird`, or `Bird::fall` for a method. An import or an `impl` has none.
    pub(crate) name: String,
    pub(crate) line: usize,
    /// Without comments or layout.
    pub(crate) code: String,
    /// For a function, a struct or an enum.
    pub(crate) place: Option<Place>,
}

/// The items of `source`, and those of its modules but for tests.
pub(crate) fn items(source: &str) -> Result<Arc<Vec<Item>>> {
    static PARSED: Memo<Vec<Item>> = Memo::new();
    PARSED.parse(source, read)
}

fn read(source: &str) -> Result<Vec<Item>> {
    let (file, skipped) = parse(source)?;
    let mut list = List {
        items: Vec::new(),
        skipped,
    };
    file.items.iter().for_each(|item| list.item(item));
    Ok(list.items)
}

/// Tokens as text, without doc comments or layout.
pub(super) fn code(tokens: TokenStream) -> String {
    let is_doc = |token: &TokenTree| token.to_string().starts_with("[doc =");
    let mut text = String::new();
    for token in tokens {
        match &token {
            TokenTree::Group(_) if text.ends_with('#') && is_doc(&token) => _ = text.pop(),
            TokenTree::Group(group) => {
                text += &format!("{:?}({})", group.delimiter(), code(group.stream()));
            }
            _ => text += &token.to_string(),
        }
    }
    without_layout(&text)
}

struct List {
    items: Vec<Item>,
    skipped: usize,
}

impl List {
    fn item(&mut self, item: &syn::Item) {
        use syn::Item::{Const, Enum, Fn, Impl, Mod, Struct, Trait, Use};
        match item {
            Fn(function) => self.function("", &function.sig, &function.block),
            Const(it) => self.add(Kind::Behaviour, &it.ident, it.ident.span(), &it.expr),
            Struct(it) => {
                let end = it
                    .semi_token
                    .as_ref()
                    .map_or(it.fields.span(), Spanned::span);
                let start = match it.fields {
                    Fields::Unit => end,
                    _ => it.fields.span(),
                };
                self.add(Kind::Type, &it.ident, it.ident.span(), item);
                self.place_last(it.struct_token.span, start, end);
            }
            Enum(it) => {
                let braces = it.brace_token.span.join();
                self.add(Kind::Type, &it.ident, it.ident.span(), item);
                self.place_last(it.enum_token.span, braces, braces);
            }
            Use(it) => self.imports(&it.tree),
            Impl(block) => self.methods(block),
            Trait(owner) => {
                for item in &owner.items {
                    if let TraitItem::Fn(method) = item
                        && let Some(block) = &method.default
                    {
                        self.function(&format!("{}::", owner.ident), &method.sig, block);
                    }
                }
            }
            Mod(module) if !module.attrs.iter().any(is_for_tests) => {
                let items = module.content.iter().flat_map(|(_, items)| items);
                items.for_each(|item| self.item(item));
            }
            _ => {}
        }
    }

    fn imports(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.imports(&path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.imports(tree)),
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { rename: ident, .. }) => {
                self.add(Kind::Import, &"", ident.span(), ident);
            }
            UseTree::Glob(_) => {}
        }
    }

    fn methods(&mut self, block: &syn::ItemImpl) {
        let Type::Path(owner) = &*block.self_ty else {
            return;
        };
        let Some(owner) = owner.path.segments.last() else {
            return;
        };
        if let Some((_, name, _)) = &block.trait_ {
            let both = quote::quote!(#name for #owner);
            self.add(Kind::Type, &"", block.impl_token.span, &both);
        }
        let owner = format!("{}::", owner.ident);
        for item in &block.items {
            match item {
                ImplItem::Fn(method) => self.function(&owner, &method.sig, &method.block),
                ImplItem::Const(it) => {
                    let name = format!("{owner}{}", it.ident);
                    self.add(Kind::Behaviour, &name, it.ident.span(), &it.expr);
                }
                _ => {}
            }
        }
    }

    fn function(&mut self, owner: &str, signature: &Signature, block: &Block) {
        let name = format!("{owner}{}", signature.ident);
        let (keyword, braces) = (signature.fn_token.span, block.brace_token.span.join());
        self.add(Kind::Behaviour, &name, keyword, block);
        self.place_last(keyword, braces, braces);
    }

    /// Gives the last item its place: from `keyword`, with a body from `first` to `last`.
    fn place_last(&mut self, keyword: Span, first: Span, last: Span) {
        let end = last.byte_range().end + self.skipped;
        if let Some(item) = self.items.last_mut() {
            item.place = Some(Place {
                name: item.name.clone(),
                whole: keyword.byte_range().start + self.skipped..end,
                body: first.byte_range().start + self.skipped..end,
                lines: keyword.start().line..=last.end().line,
            });
        }
    }

    fn add(&mut self, kind: Kind, name: &dyn ToString, at: Span, tokens: &dyn ToTokens) {
        self.items.push(Item {
            kind,
            name: name.to_string(),
            line: at.start().line,
            code: code(tokens.to_token_stream()),
            place: None,
        });
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let list = attribute.meta.require_list();
    list.is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}
