//! Building WebAssembly, for an exported page and for the book's player.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::system::files;
use crate::words;

const TARGET: &str = "wasm32-unknown-unknown";
/// Names the `bin` folder of a toolchain to use in place of the one on `PATH`.
const VARIABLE: &str = "FLEDGLING_WASM_TOOLCHAIN";
/// Level "s", because "z" leaves the pixel loops slow.
const SMALL_PROFILE: [&str; 5] = [
    "opt-level='s'",
    "lto=true",
    "codegen-units=1",
    "panic='abort'",
    "strip=true",
];
/// What a desktop program gets on Linux and macOS. WebAssembly's default is an eighth of it.
const STACK: &str = "-Clink-arg=-zstack-size=8388608";

/// A cargo and a rustc that can build for the web, and the workspace that they work in.
pub struct WasmToolchain {
    cargo: PathBuf,
    rustc: PathBuf,
    workspace: PathBuf,
}

impl WasmToolchain {
    /// The command that gives a toolchain the target.
    pub const ADD_TARGET: &str = "rustup target add wasm32-unknown-unknown";

    /// The toolchain that `FLEDGLING_WASM_TOOLCHAIN` names, which must have the target, or else
    /// the one on `PATH` if it has the target.
    pub fn find(workspace: &Path) -> Result<Option<WasmToolchain>> {
        let named = env::var_os(VARIABLE).filter(|folder| !folder.is_empty());
        let folder = named.as_ref().map(std::path::absolute).transpose()?;
        let tool = |name: &str| match &folder {
            Some(folder) => folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)),
            None => name.into(),
        };
        let toolchain = WasmToolchain {
            cargo: tool("cargo"),
            rustc: tool("rustc"),
            workspace: workspace.to_owned(),
        };
        // rustc names the folder whether or not it exists, and removing a target can leave it empty.
        let libraries = files::names(&toolchain.print("target-libdir")?).unwrap_or_default();
        let has_target = libraries.iter().any(|name| name.starts_with("libstd-"));
        ensure!(
            has_target || named.is_none(),
            words::toolchain_has_no_target(VARIABLE, TARGET, Self::ADD_TARGET)
        );
        Ok(has_target.then_some(toolchain))
    }

    /// Builds one module, such as `["-p", "game", "--bin", "game"]`, and returns it.
    ///
    /// `target_dir` is for this alone, because the compiler may not be the workspace's.
    pub fn build(&self, checkout: &Path, target_dir: &Path, what: &[&str]) -> Result<Vec<u8>> {
        let flags = self.path_flags(checkout)?;
        let output = (self.cargo("rustc", target_dir, &flags))
            .args(["--quiet", "--release"])
            .arg("--message-format=json-render-diagnostics")
            .args(what)
            .args(SMALL_PROFILE.map(|line| format!("--config=profile.release.{line}")))
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| words::cannot_run(self.cargo.display()))?;
        ensure!(output.status.success(), words::cannot_build_for_the_web());
        let module = String::from_utf8_lossy(&output.stdout)
            .lines()
            .rev()
            .find_map(module_in)
            .with_context(words::cargo_built_no_module)?;
        fs::read(&module).with_context(|| words::cannot_read(module.display()))
    }

    /// The command that builds a module for `cargo learn watch`: as quickly as a window's program,
    /// and with the same checks for overflow. Add the package and the target.
    pub(crate) fn build_to_watch(&self, target_dir: &Path) -> Command {
        let mut cargo = self.cargo("build", target_dir, &[]);
        cargo.arg("--features=platform/web-reload");
        cargo.args(["debug=false", "strip=true"].map(|it| format!("--config=profile.dev.{it}")));
        cargo
    }

    fn cargo(&self, verb: &str, target_dir: &Path, flags: &[String]) -> Command {
        let mut cargo = Command::new(&self.cargo);
        cargo
            .args([verb, "--target", TARGET])
            .env("CARGO_TARGET_DIR", target_dir)
            .env("CARGO_BUILD_BUILD_DIR", target_dir)
            .env("RUSTC", &self.rustc)
            // These replace flags meant for this machine, such as a faster linker.
            .env(
                "CARGO_ENCODED_RUSTFLAGS",
                [flags, &[STACK.into()]].concat().join("\x1f"),
            )
            .current_dir(&self.workspace);
        cargo
    }

    /// A module holds the place of every possible panic. These flags cut each to what means
    /// something on another machine, such as `fledgling/chapters/platform/src/lib.rs`.
    fn path_flags(&self, checkout: &Path) -> Result<Vec<String>> {
        let home = env::home_dir();
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(home.as_ref()?.join(".cargo")));
        // Each registry's folder is named after its host.
        let sources = cargo_home
            .as_ref()
            .map(|home| home.join("registry").join("src"));
        let registries = sources.and_then(|sources| fs::read_dir(sources).ok());
        let mut names = vec![
            (home, "home"),
            (cargo_home, "cargo"),
            (Some(self.print("sysroot")?), "rust"),
            (Some(checkout.to_owned()), "fledgling"),
        ];
        for registry in registries.into_iter().flatten().flatten() {
            names.push((Some(registry.path()), "crates"));
        }
        if self.workspace != checkout {
            names.push((Some(self.workspace.clone()), "workshop"));
        }
        // The last flag that fits a path counts, so a folder goes after any that holds it.
        names.sort_by_key(|(folder, _)| folder.as_ref().map(|path| path.components().count()));
        let flags = names.into_iter().filter_map(|(folder, name)| {
            Some(format!("--remap-path-prefix={}={name}", folder?.display()))
        });
        Ok(flags.collect())
    }

    /// Asks rustc for one of its folders.
    fn print(&self, what: &str) -> Result<PathBuf> {
        let rustc = self.rustc.display();
        let output = Command::new(&self.rustc)
            .args(["--print", what, "--target", TARGET])
            .current_dir(&self.workspace)
            .output()
            .with_context(|| words::cannot_run(&rustc))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            words::program_failed(rustc, complaint.trim())
        );
        Ok(String::from_utf8_lossy(&output.stdout).trim().into())
    }
}

/// The module that one of cargo's messages names, if any.
fn module_in(line: &str) -> Option<PathBuf> {
    let message: Value = serde_json::from_str(line).ok()?;
    let mut names = message["filenames"].as_array()?.iter();
    let name = names.find_map(|name| name.as_str().filter(|name| name.ends_with(".wasm")))?;
    Some(name.into())
}
