//! Helpers for the tests of Fledgling as a whole: they build and run the chapters' real programs.

#[cfg(target_os = "linux")]
mod desktop;
mod nearly;
#[cfg(target_os = "linux")]
mod sound_server;

pub use nearly::nearly_same;
#[cfg(target_os = "linux")]
pub use {desktop::Desktop, sound_server::SoundServer};

pub use fledgling_learn::Id;

use fledgling_learn::{Build, Course};
use platform::{App, Image, Options, Script, Session};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use tempfile::TempDir;

/// The repository's top folder.
pub fn root() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package
        .ancestors()
        .nth(3)
        .expect("this package is three folders down")
}

/// Every chapter and project, in the book's order.
pub fn games() -> Vec<Id> {
    Course::at(root()).expect("a checkout").order
}

/// Those that show pipes within their first 100 ticks.
pub fn games_with_pipes() -> impl Iterator<Item = Id> {
    games().into_iter().filter(|&id| {
        let options = Options::scripted(0, Script::pressing([1, 40]));
        let mut session = Session::new(app(id), options).expect("a game that starts");
        session.run_to(100).expect("a game that runs");
        session.report().rects("pipe").next().is_some()
    })
}

/// The finished game of a chapter or a project.
pub fn app(id: Id) -> App {
    let app = match id {
        Id::Chapter(number) => fledgling_player::app(number),
        Id::Project(number) => fledgling_player::project(number),
    };
    app.expect("run `cargo run -p fledgling-book -- --manifests`")
}

/// The built program of a chapter (`chapter12`), a project or an example (`death_line`). A full
/// path names any other.
pub fn program(name: &str) -> &Path {
    // Cargo tells a test only of its own package's programs.
    static BUILD: LazyLock<Build> = LazyLock::new(|| {
        let mut cargo = fledgling_learn::cargo();
        // With the packages of plain `cargo test`, the libraries keep their features and builds.
        cargo.args(["build", "--bins", "--examples"]);
        cargo.current_dir(root());
        let build = fledgling_learn::build(cargo).expect("cargo should build");
        assert!(build.errors.is_empty(), "{}", build.errors[0].text);
        build
    });
    if Path::new(name).is_absolute() {
        return Path::new(name);
    }
    BUILD.program(name).expect("a built program")
}

/// Parses one JSON value from each line, and panics at a line that holds anything else.
pub fn json_lines(text: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}"));
    text.lines().map(parse).collect()
}

/// The tick of each line of a trace that has this event.
pub fn ticks_with(trace: &[Value], event: &str) -> Vec<u64> {
    let has_event = |line: &&Value| {
        line["events"]
            .as_array()
            .is_some_and(|all| all.contains(&event.into()))
    };
    trace
        .iter()
        .filter(has_event)
        .filter_map(|line| line["tick"].as_u64())
        .collect()
}

/// The top left corner of the `bird` box in one line of a trace.
pub fn bird(line: &Value) -> (f64, f64) {
    let mut shapes = line["shapes"].as_array().into_iter().flatten();
    let bird = shapes.find(|shape| shape["label"] == "bird");
    let corner = bird.and_then(|bird| bird["rect"][0].as_f64().zip(bird["rect"][1].as_f64()));
    corner.unwrap_or_else(|| panic!("no bird in {line}"))
}

/// How a program ended, and what it printed.
#[derive(Debug)]
pub struct Finished {
    /// The exit status, or `None` after a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

/// An empty folder for programs to run in. Their home and data folders are inside it, under
/// `home`, so no test can touch the real best score.
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }
}

impl Sandbox {
    /// The full path of something in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A command that runs a [`program`] here with no display and no sound server. `flags` is
    /// split at spaces.
    pub fn command(&self, name: &str, flags: &str) -> Command {
        let mut command = match std::env::var_os("FLEDGLING_WINDOWS_PROGRAMS") {
            // Wine has no cargo, so `.ci/windows` builds them beforehand.
            Some(folder) if cfg!(windows) => {
                let file = Path::new(name).with_extension("exe");
                let paths = ["", "examples"].map(|it| Path::new(&folder).join(it).join(&file));
                Command::new(paths.iter().find(|path| path.exists()).expect(name))
            }
            _ => Command::new(program(name)),
        };
        command
            .args(flags.split_whitespace())
            .current_dir(&self.0)
            .stdin(Stdio::null());
        for variable in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "PULSE_SERVER",
            "PULSE_RUNTIME_PATH",
            "PULSE_COOKIE",
            "XDG_CONFIG_HOME",
        ] {
            command.env_remove(variable);
        }
        for variable in ["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "APPDATA"] {
            command.env(variable, self.path("home"));
        }
        command
    }

    /// Runs [`Sandbox::command`] to its end.
    pub fn run(&self, name: &str, flags: &str) -> Finished {
        self.command(name, flags)
            .output()
            .expect("the program should start")
            .into()
    }

    /// Runs a program with `--headless --trace`, and panics unless it succeeds.
    #[track_caller]
    pub fn trace(&self, name: &str, flags: &str) -> Vec<Value> {
        let finished = self.run(name, &format!("--headless --trace {flags}"));
        assert_eq!(
            finished.code,
            Some(0),
            "{name} {flags}: {}",
            finished.stderr
        );
        json_lines(&finished.stdout)
    }

    /// Writes a file, and any folder above it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        fs::write(path, contents).expect("a writable file");
    }

    /// Reads a text file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Reads a WAV file, and panics unless it has one channel of 48,000 16-bit samples a second.
    pub fn sound(&self, name: &str) -> Vec<i16> {
        let file = hound::WavReader::open(self.path(name));
        let file = file.unwrap_or_else(|error| panic!("{name}: {error}"));
        let format = file.spec();
        assert_eq!(
            (format.channels, format.sample_rate, format.bits_per_sample),
            (1, 48_000, 16)
        );
        file.into_samples()
            .collect::<Result<_, _>>()
            .expect("whole samples")
    }

    /// Reads a PNG file.
    pub fn image(&self, name: &str) -> Image {
        let bytes = fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        Image::from_png(name, &bytes).expect("a PNG")
    }
}
