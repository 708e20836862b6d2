//! Writes the lists that `src/chapters.rs` includes: the `app` of each chapter and each project
//! that this crate depends on.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs, io};

const MANIFEST: &str = include_str!("Cargo.toml");

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for kind in ["chapter", "project"] {
        let words = MANIFEST.split(|letter: char| !letter.is_alphanumeric());
        let by_number: BTreeMap<u32, &str> = words
            .filter_map(|word| Some((word.strip_prefix(kind)?.parse().ok()?, word)))
            .collect();
        let entries = by_number
            .iter()
            .map(|(number, name)| format!("({number}, {name}::app),"));
        let list = format!("&[{}]", String::from_iter(entries));
        fs::write(folder.join(format!("{kind}s.rs")), list)?;
    }
    println!("cargo::rerun-if-changed=Cargo.toml");
    Ok(())
}
