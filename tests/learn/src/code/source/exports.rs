//! The `mod` and `pub use` lines of a `lib.rs`, on which other files and later chapters rely.

use syn::{Item, UseTree, Visibility};

use super::{Kind, items, parse};

/// `yours`, followed by each module and export that `new` has and `base` had not.
///
/// A name that `yours` has already is left alone, and so is a module that it no longer declares.
pub(crate) fn with_new_exports(base: &str, yours: &str, new: &str) -> Option<String> {
    let (base, mut mine, new) = (Lines::of(base)?, Lines::of(yours)?, Lines::of(new)?);
    let mut added = String::new();
    for module in new.modules {
        if !base.modules.contains(&module) && !mine.modules.contains(&module) {
            added += &format!("mod {module};\n");
            mine.modules.push(module);
        }
    }
    let taken = items(yours).ok()?;
    let is_taken = |name: &str| {
        let mut taken = taken.iter();
        taken.any(|item| item.name == name || item.kind == Kind::Import && item.code == name)
    };
    for export in new.exports {
        let (module, name) = &export;
        if !base.exports.contains(&export) && mine.modules.contains(module) && !is_taken(name) {
            added += &format!("pub use {module}::{name};\n");
        }
    }
    (!added.is_empty()).then(|| format!("{yours}\n{added}"))
}

#[derive(Default)]
struct Lines {
    modules: Vec<String>,
    /// Each name, after the module that it comes from.
    exports: Vec<(String, String)>,
}

impl Lines {
    fn of(source: &str) -> Option<Lines> {
        let mut lines = Lines::default();
        for item in parse(source).ok()?.0.items {
            match item {
                Item::Mod(module) => lines.modules.push(module.ident.to_string()),
                Item::Use(it) if matches!(it.vis, Visibility::Public(_)) => {
                    if let UseTree::Path(path) = it.tree {
                        lines.export(&path.ident.to_string(), &path.tree);
                    }
                }
                _ => {}
            }
        }
        Some(lines)
    }

    fn export(&mut self, module: &str, tree: &UseTree) {
        match tree {
            UseTree::Name(it) => self.exports.push((module.into(), it.ident.to_string())),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.export(module, it)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::with_new_exports;

    const BASE: &str = "mod a;\npub use a::A;\n";
    const NEW: &str = "mod a;\nmod b;\npub use a::{A, also};\npub use b::B;\n";

    #[test]
    fn what_is_new_follows_the_learners_lines() {
        let yours = "mod a;\nmod mine;\npub use a::{A, Mine};\n";
        let merged = with_new_exports(BASE, yours, NEW).unwrap();
        let added = "\nmod b;\npub use a::also;\npub use b::B;\n";
        assert_eq!(merged.strip_prefix(yours), Some(added));
        assert_eq!(with_new_exports(BASE, &merged, NEW), None);
    }

    #[test]
    fn nothing_is_named_twice_or_taken_from_a_module_that_has_gone() {
        let yours = "mod renamed;\npub use renamed::A;\nstruct B;\n";
        let merged = with_new_exports(BASE, yours, NEW).unwrap();
        assert_eq!(merged.strip_prefix(yours), Some("\nmod b;\n"));
    }
}
