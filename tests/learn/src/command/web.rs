//! `run --web`, and the module that it shares with `export --web`.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow};

use super::{Learn, NOT_YET, note, say};
use crate::export;
use crate::export::WasmToolchain;
use crate::system::files;
use crate::words;
use crate::workshop::{Game, Workshop};

/// Opens a file or an address, unless the output goes to a program.
pub(super) fn open_in_browser(page: impl AsRef<OsStr>) {
    if io::stdout().is_terminal()
        && let Err(cause) = open::that_detached(page)
    {
        note(&words::cannot_open_a_browser(cause));
    }
}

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
        let page = self.page(&game, title, &module)?;

        let name = example.map_or(package.clone(), |example| format!("{package}.{example}"));
        let folder = workshop.workspace().target.join("pages");
        let file = folder.join(format!("{name}.html"));
        files::write(&file, page.as_bytes())?;
        // In full, because it may have to be pasted into a browser.
        say(words::open_to_play(file.display()));
        open_in_browser(&file);
        Ok(0)
    }

    pub(super) fn page(&self, game: &Game, title: &str, module: &[u8]) -> Result<String> {
        let notices = export::notices(&self.course.root, game)?;
        export::assemble(&self.course.root, title, module, &notices)
    }

    pub(super) fn toolchain(&self) -> Result<WasmToolchain> {
        let toolchain = WasmToolchain::find(&self.root)?;
        toolchain.with_context(|| words::no_web_target(WasmToolchain::ADD_TARGET))
    }

    /// Builds for the web a game that has just been built for this computer.
    pub(super) fn build_module(
        &self,
        workshop: &Workshop,
        toolchain: &WasmToolchain,
        game: &Game,
    ) -> Result<Vec<u8>> {
        eprintln!("{}", words::building_for_the_web(&game.name));
        let (checkout, target) = (&self.course.root, workshop.workspace().target.join("web"));
        let mut what = vec!["-p", &game.package];
        what.extend(game.arguments.iter().map(String::as_str));
        toolchain.build(checkout, &target, &what).map_err(|cause| {
            let link = export::what_a_page_lacks(&self.course);
            anyhow!(words::uses_what_a_page_lacks(
                format!("{cause:#}"),
                &game.name,
                link
            ))
        })
    }
}
