//! Builds the WebAssembly player, and puts it where mdBook copies it into the book.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use fledgling_learn::{WasmToolchain, without_comments};
use fledgling_player::{Module, app, project};
use platform::web::describe;

fn main() -> ExitCode {
    if env::args_os().len() > 1 {
        eprintln!(
            "build-player takes no arguments. It builds the book's player, with the cargo and\n\
             rustc on PATH, or with those in the folder that FLEDGLING_WASM_TOOLCHAIN names."
        );
        return ExitCode::from(2);
    }
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: cannot build the book's player: {cause:#}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    // `cargo run` sets this too, and its value is right even if the repository has been moved.
    let player = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let player = PathBuf::from(player);
    let checkout = player.ancestors().nth(2);
    let checkout = checkout.context("the player is not inside a checkout")?;
    let book = checkout.join("book");
    let head = book.join("theme").join("head.hbs");

    let Some(toolchain) = WasmToolchain::find(checkout)? else {
        let outcome = if head.exists() {
            "The book keeps the player that was built earlier. To build it again"
        } else {
            "The book will show pictures in place of its games and labs. To play them"
        };
        let command = WasmToolchain::ADD_TARGET;
        eprintln!("{outcome}, add\nthe WebAssembly target:\n\n  {command}\n");
        return Ok(());
    };
    let target = checkout.join("target").join("player");
    let mut modules = Vec::new();
    for module in Module::ALL {
        let name = module.name();
        let what = [
            ["-p", "fledgling-player", "--example", name].as_slice(),
            &["--no-default-features", "--features", module.features()],
        ]
        .concat();
        modules.push((name, toolchain.build(checkout, &target, &what)?));
    }

    let site = book.join("src").join("player");
    if site.exists() {
        fs::remove_dir_all(&site).with_context(cannot("replace", &site))?;
    }
    copy_folder(&checkout.join("chapters/platform/web"), &site)?;
    copy_folder(&player.join("web"), &site)?;
    copy_folder(&player.join("web").join("labs"), &site.join("labs"))?;
    for (name, module) in modules {
        write(&site.join(format!("{name}.wasm")), &module)?;
    }
    write(&site.join("apps.js"), outlines().as_bytes())?;
    // A page asks for the player only if this file tells it to, so it is written last.
    copy(&player.join("head.hbs"), &head)
}

/// The script that `web/apps.d.ts` describes.
fn outlines() -> String {
    let chapters = (1..).map_while(|number| {
        let module = Module::of_chapter(number);
        Some((format!("{number:02}"), module, app(number).ok()?))
    });
    let projects = (1..).map_while(|number| {
        let name = format!("project{number}");
        Some((name, Module::of_project(number), project(number).ok()?))
    });
    let entries = chapters.chain(projects).map(|(name, module, app)| {
        let (file, is_large, about) = (module.name(), module.is_large(), describe(&app));
        format!(
            "  \"{name}\": {{ module: \"{file}.wasm\", isLarge: {is_large}, about: {about} }},\n"
        )
    });
    format!(
        "export const APPS = {{\n{}}};\n",
        String::from_iter(entries)
    )
}

/// Copies the scripts and style sheets, and leaves type declarations and inner folders behind.
fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to).with_context(cannot("make", to))?;
    for entry in fs::read_dir(from).with_context(cannot("read", from))? {
        let entry = entry.with_context(cannot("read", from))?;
        let file = entry.path();
        if file
            .extension()
            .is_some_and(|end| end == "css" || end == "js")
        {
            let text = fs::read_to_string(&file).with_context(cannot("read", &file))?;
            write(
                &to.join(entry.file_name()),
                without_comments(&text).as_bytes(),
            )?;
        }
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, &fs::read(from).with_context(cannot("read", from))?)
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(file, bytes).with_context(cannot("write", file))
}

fn cannot(verb: &str, path: &Path) -> impl FnOnce() -> String {
    move || format!("cannot {verb} {}", path.display())
}
