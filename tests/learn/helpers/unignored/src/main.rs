//! Prints each file under the current folder that git would not ignore, with a NUL after it.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use ignore::WalkBuilder;
use ignore::gitignore::{GitignoreBuilder, gitconfig_excludes_path};

fn main() -> ExitCode {
    match list() {
        Ok(names) => {
            print!("{names}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn list() -> Result<String, Box<dyn Error>> {
    let top = std::env::current_dir()?;
    let repository = top.ancestors().find(|it| it.join(".git").exists());
    for folder in top.ancestors() {
        if repository.is_none_or(|repository| folder.starts_with(repository)) {
            ensure_readable(&folder.join(".gitignore"))?;
        }
    }
    let own = repository.map(|it| it.join(".git/info/exclude"));
    for rules in own.into_iter().chain(gitconfig_excludes_path()) {
        ensure_readable(&rules)?;
    }

    let mut walk = WalkBuilder::new(&top);
    walk.hidden(false)
        .ignore(false)
        .follow_links(true)
        // A `.gitignore` counts before there is a repository, and none counts from above one.
        .require_git(repository.is_some())
        .ignore_case_insensitive(cfg!(any(windows, target_os = "macos")))
        .filter_entry(|entry| {
            let name = entry.file_name();
            name != ".git" && (entry.depth() > 1 || name != "target")
        });

    let mut names = String::new();
    for entry in walk.build() {
        let entry = match entry {
            // A link that leads nowhere, which is how Emacs marks an open file.
            Err(cause) if is_missing(&cause) => continue,
            entry => entry?,
        };
        if entry.path().is_dir() {
            ensure_readable(&entry.path().join(".gitignore"))?;
        } else if entry.path().is_file() {
            let path = entry.path().strip_prefix(&top)?;
            let not_text = || format!("the name of {} is not Unicode", path.display());
            let name = path.to_str().ok_or_else(not_text)?;
            names += &name.replace(std::path::MAIN_SEPARATOR, "/");
            names.push('\0');
        }
    }
    Ok(names)
}

/// The walk passes over rules that it cannot read, and one of those may guard a secret.
fn ensure_readable(rules: &Path) -> Result<(), String> {
    match GitignoreBuilder::new("").add(rules) {
        Some(cause) if rules.is_file() => {
            Err(format!("{cause}\nMend that file, and save it as UTF-8."))
        }
        _ => Ok(()),
    }
}

fn is_missing(cause: &ignore::Error) -> bool {
    cause
        .io_error()
        .is_some_and(|it| it.kind() == std::io::ErrorKind::NotFound)
}
