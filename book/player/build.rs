//! Writes the lists that `src/chapters.rs` includes: the `app` of each chapter and each project
//! that this crate depends on.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use toml::de::DeTable;

const MANIFEST: &str = include_str!("Cargo.toml");

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let manifest = DeTable::parse(MANIFEST)?.into_inner();
    let dependencies = manifest["dependencies"].get_ref().as_table();
    let dependencies = dependencies.ok_or("`dependencies` is not a table")?;
    for kind in ["chapter", "project"] {
        let present = dependencies.iter().filter(|(name, dependency)| {
            let feature = format!("CARGO_FEATURE_{}", name.get_ref().to_uppercase());
            dependency.get_ref().get("optional").is_none() || env::var_os(feature).is_some()
        });
        let entries = present.filter_map(|(name, _)| {
            let number: u32 = name.get_ref().strip_prefix(kind)?.parse().ok()?;
            Some(format!("({number}, {name}::app),"))
        });
        let list = format!("&[{}]", String::from_iter(entries));
        fs::write(folder.join(format!("{kind}s.rs")), list)?;
    }
    println!("cargo::rerun-if-changed=Cargo.toml");
    Ok(())
}
