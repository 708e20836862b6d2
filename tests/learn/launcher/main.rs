//! Runs the checkout's `cargo learn` from inside the workshop. Written again by every command.
//!
//! A cargo alias cannot hold a path that counts from its own file, and a full path would break
//! when the checkout moves. So the checkout's alias finds this package, and this finds the checkout.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let here = env::current_dir().unwrap_or_default();
    let mut tools = here.ancestors().map(|it| it.join("tests/learn/Cargo.toml"));
    let Some(tool) = tools.find(|manifest| manifest.is_file()) else {
        eprintln!("error: this workshop is not inside a Fledgling checkout");
        return ExitCode::from(2);
    };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--profile", "learn", "--manifest-path"]);
    cargo.arg(tool).arg("--").args(env::args_os().skip(1));

    // Becoming the tool leaves no process between it and Ctrl-C.
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut cargo);
    #[cfg(not(unix))]
    let error = match cargo.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(error) => error,
    };
    eprintln!("error: cannot run cargo: {error}");
    ExitCode::from(2)
}
