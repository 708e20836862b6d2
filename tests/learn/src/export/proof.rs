//! Building and playing a project away from the workshop, as whoever gets it will.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use toml_edit::DocumentMut;

use crate::system::cargo::{self, Workspace};
use crate::system::files::{self, Files, shown};
use crate::system::process::{self, Ended};
use crate::workshop::Workshop;

const CURE: &str = "An export has only the files in each crate's own folder that git does not ignore.\n\
    If the game or its tests use another, copy that file into the game's folder, and use the copy.";

/// Fails unless `project` works alone. It gains the workshop's lock file, cut down to what it uses.
pub(crate) fn prove(
    workshop: &Workshop,
    package: &str,
    project: &mut Files,
    limit: Duration,
) -> Result<()> {
    let builds = workshop.workspace();
    let (place, lock) = (builds.target.join("export"), "Cargo.lock");
    let draft = Workspace {
        root: place.join("project"),
        ..workshop.workspace()
    };
    project.extend(files::read(&workshop.root.join(lock))?.map(|it| (lock.into(), it)));
    files::mirror(&draft.root, project)?;

    // With the workshop's profiles, the libraries that it has built will do.
    let (mut settings, profiles) = (DocumentMut::new(), place.join("profiles.toml"));
    let mut manifest = files::read_toml(&workshop.root.join("Cargo.toml"))?;
    settings.extend(manifest.remove_entry("profile"));
    files::write(&profiles, settings.to_string().as_bytes())?;

    let mut cargo = draft.cargo();
    cargo
        .args(["build", "--bins", "--tests", "--config"])
        .arg(profiles);
    cargo.env("CARGO_TARGET_DIR", place.join("programs"));
    let refusal = format!("{package} does not build away from the workshop");
    let build = cargo::build(cargo).context(refusal.clone())?;
    if let Some(error) = build.errors.first() {
        bail!("{refusal}:\n{}\n{CURE}", error.text);
    }

    // Its tests are programs of the same name, which cargo leaves among its other builds.
    let mut programs = build.programs.iter();
    let program = programs.find(|(name, path)| name == package && path.starts_with(&place));
    let program = &program.context("cargo built no game")?.1;
    let inside = files::resolve(&builds.target)?;
    for source in cargo::sources_of(program)? {
        ensure!(
            source.starts_with(&inside),
            "{package} names {} by a path that only this computer has.\n\
             Write the path from the file that uses it, as in \"../assets/bird.png\".",
            shown(&source)
        );
    }

    let ended = play_headless(package, program, &draft.root, limit)?;
    ensure!(
        ended.status.is_some_and(|status| status.success()),
        "{package} fails when it is played away from the workshop:\n{}",
        ended.output.trim()
    );
    project.extend(files::read(&draft.root.join(lock))?.map(|it| (lock.into(), it)));
    Ok(())
}

/// Plays the first seconds of a game with no window. It is an error if they never end.
pub(crate) fn play_headless(
    package: &str,
    program: &Path,
    folder: &Path,
    limit: Duration,
) -> Result<Ended> {
    let mut game = Command::new(program);
    game.args(["--headless", "--press", "10,45,80", "--ticks", "300"]);
    game.arg("--screenshot").arg(program.with_extension("png"));
    game.current_dir(folder).env("RUST_BACKTRACE", "0");
    let ended = process::run(game, limit, &|| false)?;
    ensure!(
        ended.status.is_some(),
        "{package} took more than {} seconds over its first 300 ticks. \
         Look for a loop that never ends, or give it longer with --time-limit.",
        limit.as_secs()
    );
    Ok(ended)
}
