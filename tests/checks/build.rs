//! Tells insta's macro where the workspace is. It would otherwise run `cargo metadata` in every test.

fn main() {
    let package = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let checkout = package.ancestors().nth(2).unwrap_or(package);
    println!(
        "cargo::rustc-env=INSTA_WORKSPACE_ROOT={}",
        checkout.display()
    );
    println!("cargo::rerun-if-changed=build.rs");
}
