//! `run --web`, and the module that it shares with `export --web`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow};

use super::{Learn, NOT_YET, note};
use crate::export;
use crate::export::WasmToolchain;
use crate::system::files::{self, shown};
use crate::workshop::{Game, Workshop};

impl Learn {
    pub(super) fn play_web(&self, typed: Option<&str>, example: Option<&str>) -> Result<u8> {
        let mut workshop = self.open()?;
        let package = self.package(&workshop, typed)?;
        self.note_undone_steps(&workshop, &package)?;
        let toolchain = self.toolchain()?;
        let Some(game) = self.build_game(&mut workshop, &package, example)? else {
            return Ok(NOT_YET);
        };
        let module = self.build_module(&workshop, &toolchain, &game)?;
        // This page is for the learner's own browser, so it is made even if it would not start.
        let title = export::rehearse(&workshop, &package, &module, 0)
            .inspect_err(|cause| note(&format!("{cause:#}")))
            .unwrap_or_default();
        let title = title.as_deref().unwrap_or(&game.name);
        let page = export::assemble(&self.course.root, title, &module)?;

        let name = example.map_or(package.clone(), |example| format!("{package}.{example}"));
        let folder = workshop.workspace().target.join("pages");
        let file = folder.join(format!("{name}.html"));
        files::write(&file, page.as_bytes())?;
        // In full, because it may have to be pasted into a browser.
        say!("To play your copy, open {}", file.display());
        if io::stdout().is_terminal()
            && let Err(cause) = open::that_detached(&file)
        {
            note(&format!("cannot open a browser: {cause}"));
        }
        Ok(0)
    }

    pub(super) fn toolchain(&self) -> Result<WasmToolchain> {
        WasmToolchain::find(&self.root)?.with_context(|| {
            let command = WasmToolchain::ADD_TARGET;
            format!("a web page needs Rust's WebAssembly target.\nAdd it with: {command}")
        })
    }

    /// Builds for the web a game that has just been built for this computer.
    pub(super) fn build_module(
        &self,
        workshop: &Workshop,
        toolchain: &WasmToolchain,
        game: &Game,
    ) -> Result<Vec<u8>> {
        eprintln!("Building {} for the web.", game.name);
        let (checkout, target) = (&self.course.root, workshop.workspace().target.join("web"));
        let words = game.words.iter().map(String::as_str);
        let words = Vec::from_iter(["-p", &game.package].into_iter().chain(words));
        toolchain.build(checkout, &target, &words).map_err(|cause| {
            anyhow!(
                "{cause:#}.\n{} builds for this computer, but uses something that a page lacks.\n\
                 If that is `getrandom`, do not turn on its `wasm_js`: take `rand.workspace = true`, \
                 and seed it from `setup.seed`.\nSee {}#what-a-page-lacks",
                game.name,
                shown(&checkout.join("book/src/own_game.md"))
            )
        })
    }
}
