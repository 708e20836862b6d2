//! Building and playing a project away from the workshop, as whoever gets it will.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use toml_edit::DocumentMut;

use crate::code::manifest;
use crate::system::cargo::{self, Workspace};
use crate::system::files::{self, Files};
use crate::system::paths::{self, shown};
use crate::system::process::{self, Ended};
use crate::words;
use crate::workshop::Workshop;

const TICKS: &str = "300";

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
    // The project's lock file also names what the platform's unused features need, which the
    // workshop's does not. With the checkout's versions of those, cargo need not ask for any.
    let mut versions = files::read(&workshop.root.join(lock))?;
    if let Some((yours, checkouts)) = versions
        .as_mut()
        .zip(files::read(&workshop.course.root.join(lock))?)
    {
        *yours = manifest::merge_locks(yours, &checkouts)?.into();
    }
    project.extend(versions.map(|it| (lock.into(), it)));
    files::mirror(&draft.root, project)?;

    // With the workshop's profiles, the libraries that it has built will do.
    let (mut settings, profiles) = (DocumentMut::new(), place.join("profiles.toml"));
    let manifest = files::read_toml(&workshop.root.join("Cargo.toml"))?;
    settings.extend(manifest.get("profile").map(|it| ("profile", it.clone())));
    files::write(&profiles, settings.to_string().as_bytes())?;

    let mut cargo = draft.cargo();
    cargo
        .args(["build", "--bins", "--tests", "--config"])
        .arg(profiles);
    cargo.env("CARGO_TARGET_DIR", place.join("programs"));
    let build = cargo::build(cargo).with_context(|| words::does_not_build_alone(package))?;
    if let Some(error) = build.errors.first() {
        bail!(words::does_not_compile_alone(package, &error.text));
    }

    // Its tests are programs of the same name, which cargo leaves among its other builds.
    let mut programs = build.programs.iter();
    let program = programs.find(|(name, path)| name == package && path.starts_with(&place));
    let program = &program.with_context(|| words::cargo_built_no(package))?.1;
    let inside = paths::resolve(&builds.target)?;
    for source in cargo::sources_of(program)? {
        ensure!(
            source.starts_with(&inside),
            words::names_a_full_path(package, shown(&source))
        );
    }

    let ended = play_headless(package, program, &draft.root, limit)?;
    ensure!(
        ended.status.is_some_and(|status| status.success()),
        words::fails_alone(package, ended.output.trim())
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
    game.args(["--headless", "--press", "10,45,80", "--ticks", TICKS]);
    game.arg("--screenshot").arg(program.with_extension("png"));
    game.current_dir(folder).env("RUST_BACKTRACE", "0");
    let ended = process::run(game, limit, &|| false)?;
    ensure!(
        ended.status.is_some(),
        words::first_ticks_never_end(package, limit.as_secs(), TICKS)
    );
    Ok(ended)
}
