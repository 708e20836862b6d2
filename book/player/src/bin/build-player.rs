//! Builds the WebAssembly player, and puts it where mdBook copies it into the book.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const TARGET: &str = "wasm32-unknown-unknown";
/// Names the `bin` folder of a toolchain to use in place of the one on `PATH`.
const TOOLCHAIN_VARIABLE: &str = "FLEDGLING_WASM_TOOLCHAIN";
/// Level "s", because "z" leaves the pixel loops slow.
const SMALL_PROFILE: [&str; 5] = [
    "profile.release.opt-level='s'",
    "profile.release.lto=true",
    "profile.release.codegen-units=1",
    "profile.release.panic='abort'",
    "profile.release.strip=true",
];

type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
    if env::args_os().len() > 1 {
        eprintln!(
            "build-player takes no arguments. It builds the book's player, with the cargo and\n\
             rustc on PATH, or with those in the folder that {TOOLCHAIN_VARIABLE} names."
        );
        return ExitCode::from(2);
    }
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: cannot build the book's player: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    // `cargo run` sets this too, and its value is right even if the repository has been moved.
    let player = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let player = PathBuf::from(player);
    let book = player.parent().ok_or("the player is not inside a book")?;

    if !has_target(&player)? {
        if env::var_os(TOOLCHAIN_VARIABLE).is_some_and(|folder| !folder.is_empty()) {
            return Err(format!(
                "the toolchain that {TOOLCHAIN_VARIABLE} names has no {TARGET} target"
            ));
        }
        let outcome = if book.join("theme").join("head.hbs").exists() {
            "The book keeps the player that was built earlier. To build it again"
        } else {
            "The book will show pictures in place of its games and labs. To play them"
        };
        eprintln!("{outcome}, add\nthe WebAssembly target:\n\n  rustup target add {TARGET}\n");
        return Ok(());
    }

    let wasm = compile(&player, &book.with_file_name("target").join("player"))?;
    install(&player, &wasm, book)
}

/// `cargo` or `rustc`, from the chosen toolchain.
fn tool(name: &str) -> Result<PathBuf> {
    match env::var_os(TOOLCHAIN_VARIABLE).filter(|folder| !folder.is_empty()) {
        Some(folder) => {
            let program = Path::new(&folder).join(format!("{name}{}", env::consts::EXE_SUFFIX));
            std::path::absolute(&program).map_err(cannot("find", &program))
        }
        None => Ok(name.into()),
    }
}

fn has_target(player: &Path) -> Result<bool> {
    let rustc = tool("rustc")?;
    let output = Command::new(&rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .current_dir(player)
        .output()
        .map_err(cannot("run", &rustc))?;
    if !output.status.success() {
        let cause = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{} failed: {}", rustc.display(), cause.trim()));
    }
    // rustc names the folder whether or not it exists, and removing a target can leave it empty.
    let libraries = fs::read_dir(String::from_utf8_lossy(&output.stdout).trim());
    Ok(libraries.is_ok_and(|entries| {
        let mut names = entries.flatten().map(|entry| entry.file_name());
        names.any(|name| name.to_string_lossy().starts_with("libstd-"))
    }))
}

/// Returns the module's path. It has a target directory of its own, because its compiler may
/// not be the workspace's.
fn compile(player: &Path, target_dir: &Path) -> Result<PathBuf> {
    let cargo = tool("cargo")?;
    let status = Command::new(&cargo)
        .args(["rustc", "--quiet", "--lib", "--crate-type", "cdylib"])
        .args(["--release", "--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .args(SMALL_PROFILE.iter().flat_map(|line| ["--config", line]))
        .env("RUSTC", tool("rustc")?)
        // Flags meant for this machine, such as a faster linker, would break the build.
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .current_dir(player)
        .status()
        .map_err(cannot("run", &cargo))?;
    if !status.success() {
        return Err("cargo failed; its messages are above".into());
    }
    let folder = target_dir.join(TARGET).join("release");
    Ok(folder.join("fledgling_player.wasm"))
}

/// A page asks for the player only if `theme/head.hbs` tells it to, so that file is written last.
fn install(player: &Path, wasm: &Path, book: &Path) -> Result<()> {
    let site = book.join("src").join("player");
    if site.exists() {
        fs::remove_dir_all(&site).map_err(cannot("replace", &site))?;
    }
    copy_folder(&player.join("web"), &site)?;
    copy(wasm, &site.join("player.wasm"))?;
    copy(
        &player.join("head.hbs"),
        &book.join("theme").join("head.hbs"),
    )
}

/// Copies the scripts and style sheets, and leaves the type declarations behind.
fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to).map_err(cannot("make", to))?;
    for entry in fs::read_dir(from).map_err(cannot("read", from))? {
        let entry = entry.map_err(cannot("read", from))?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to)?;
        } else if from
            .extension()
            .is_some_and(|end| end == "js" || end == "css")
        {
            copy(&from, &to)?;
        }
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    let bytes = fs::read(from).map_err(cannot("read", from))?;
    fs::write(to, bytes).map_err(cannot("write", to))
}

fn cannot(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> String {
    move |cause| format!("cannot {verb} {}: {cause}", path.display())
}
