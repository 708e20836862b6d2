//! A new folder in `chapters/` reaches each list that cargo needs, and nothing else changes.

use std::fs;
use std::path::Path;

use fledgling_book::{Checkout, manifest_faults, write_manifests};
use tempfile::TempDir;

/// The manifests of a checkout whose chapters and projects are these.
fn manifests(names: &[&str]) -> [(&'static str, String); 3] {
    let each = |line: &str| String::from_iter(names.iter().map(|it| line.replace('@', it)));
    let version = env!("CARGO_PKG_VERSION");
    let root = format!(
        "default-members = [\n    \"chapters/platform\",\n{}]\n# chapter01 is first.\n{}png = \"1\"\n",
        each("    \"chapters/@\",\n"),
        each(&format!(
            "@ = {{ path = \"chapters/@\", version = \"{version}\" }}\n"
        )),
    );
    let user = each("@.workspace = true\n") + "chapters = \"1\"\n";
    [
        ("Cargo.toml", root),
        ("book/player/Cargo.toml", user.clone()),
        ("book/tools/Cargo.toml", user),
    ]
}

fn write(root: &Path, file: &str, text: &str) {
    let path = root.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn stale_lists_name_the_command_that_mends_them() {
    let folder = TempDir::new().unwrap();
    let root = folder.path().join("[2026] games");
    for (file, text) in manifests(&["chapter01", "chapter09", "project1"]) {
        write(&root, file, &text);
    }
    let names = ["chapter01", "chapter02", "project1", "project2"];
    for name in names.iter().chain(&["platform", "chapter01 copy"]) {
        write(&root, &format!("chapters/{name}/Cargo.toml"), "");
    }

    let checkout = Checkout::at(&root);
    let faults = manifest_faults(&checkout).unwrap();
    assert_eq!(faults.len(), 3);
    let command = "`cargo run -p fledgling-book -- --manifests`";
    assert!(faults.iter().all(|it| it.to_string().contains(command)));

    write_manifests(&checkout).unwrap();
    for (file, text) in manifests(&names) {
        assert_eq!(fs::read_to_string(root.join(file)).unwrap(), text);
    }
    assert_eq!(manifest_faults(&checkout).unwrap(), []);

    write(&root, "book/tools/Cargo.toml", "");
    let error = write_manifests(&checkout).unwrap_err().to_string();
    assert!(error.contains("book/tools/Cargo.toml has no line like"));
}
