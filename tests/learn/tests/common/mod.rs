//! A checkout with two tiny chapters, so that these tests do not depend on the real lessons.
#![allow(dead_code, reason = "each test program uses a part of it")]

pub mod building;
pub mod home;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ONE: &str = "workshop/chapter01/src/lib.rs";
pub const TWO: &str = "workshop/chapter02/src/lib.rs";

/// Turns off the progress lines of cargo and of `cargo learn`. They go by the clock, so a test that
/// searched or counted them would pass or fail with the machine's speed.
const QUIET: &str = "CARGO_TERM_QUIET";

/// Without it, the tool speaks the language of the machine that runs the tests.
pub const LANGUAGE: &str = "FLEDGLING_LANG";

const LIB_ONE: &str = "\
//! Doubling.

// ANCHOR: double
/// Twice as much.
pub fn double(n: i32) -> i32 {
    n * 2
}
// ANCHOR_END: double
";

const LIB_TWO: &str = "\
//! Growing.

use chapter01::double;

/// Four times as much.
pub fn quadruple(n: i32) -> i32 {
    double(double(n))
}

/// Over a hundred.
pub fn is_big(n: i32) -> bool {
    n > 100
}
";

/// A step's name, its starter, and the expected value for `n`.
type Step = (&'static str, &'static str, &'static str);

const CHAPTERS: [(&str, &str, &[Step]); 2] = [
    ("chapter01", LIB_ONE, &[("double", "0", "n + n")]),
    (
        "chapter02",
        LIB_TWO,
        &[("quadruple", "0", "4 * n"), ("is_big", "false", "n >= 101")],
    ),
];

pub struct Checkout {
    pub root: PathBuf,
}

/// A finished command: its exit status, and all that it printed.
pub struct Ran(pub i32, pub String);

impl Ran {
    #[track_caller]
    pub fn says(&self, status: i32, texts: &[&str]) -> &Ran {
        assert_eq!(self.0, status, "{}", self.1);
        for text in texts {
            assert!(self.1.contains(text), "no {text:?} in:\n{}", self.1);
        }
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) {
        assert!(!self.1.contains(text), "{text:?} in:\n{}", self.1);
    }
}

pub fn real_checkout() -> PathBuf {
    fledgling_learn::Course::find().unwrap().root
}

/// The program behind `cargo learn`.
pub fn program() -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_fledgling-learn"));
    program.env(QUIET, "true").env(LANGUAGE, "en");
    program
}

pub fn ran(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Ran(output.status.code().unwrap(), printed.replace('\\', "/"))
}

impl Checkout {
    /// Writes the checkout under `parent`, at a path with a space and Chinese in it.
    pub fn within(parent: &Path) -> Checkout {
        let checkout = Checkout {
            root: parent.join("小鸟 checkout"),
        };
        let real = fs::read_to_string(real_checkout().join("Cargo.toml")).unwrap();
        let mut manifest: toml::Table = real.parse().unwrap();
        let workspace = manifest["workspace"].as_table_mut().unwrap();
        workspace.remove("default-members");
        workspace["members"] = vec!["chapters/chapter02"].into();
        manifest.remove("dev-dependencies");
        checkout.write(
            "tests/fledgling/releases/main.rs",
            "//! The top package's test.\n",
        );
        checkout.write("Cargo.toml", &manifest.to_string());
        checkout.write(".gitignore", "/target/\n/workshop/\n");
        for (name, library, steps) in CHAPTERS {
            checkout.write_chapter(name, library, steps);
        }
        checkout
    }

    fn write_chapter(&self, name: &str, library: &str, steps: &[Step]) {
        let uses = if name == "chapter02" {
            "chapter01.workspace = true\n"
        } else {
            ""
        };
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion.workspace = true\nedition.workspace = true\n\n\
             [dependencies]\n{uses}\n[dev-dependencies]\nchecks.workspace = true\n\n\
             [[test]]\nname = \"{name}\"\npath = \"../../tests/{name}.rs\"\n\n[lints]\nworkspace = true\n"
        );
        let main = format!(
            "//! The game.\nfn main() {{\n    println!(\"{{}} {{:?}}\", {name}::{}(1), std::env::args().nth(1));\n}}\n",
            steps[0].0
        );
        self.write(&format!("chapters/{name}/Cargo.toml"), &manifest);
        self.write(&format!("chapters/{name}/src/lib.rs"), library);
        self.write(&format!("chapters/{name}/src/main.rs"), &main);

        let mut list = format!("title = \"Title of {name}\"\n");
        let mut checks = format!(
            "//! Checks.\nmod game {{ #[test] fn plays() {{ assert_ne!({name}::{}(1), 0); }} }}\n",
            steps[0].0
        );
        for (step, starter, expected) in steps {
            list += &format!(
                "[[step]]\nname = \"{step}\"\ntitle = \"About {step}\"\n\
                 hints = [\"Why {step}?\", \"Idea of {step}.\", \"Code of {step}.\"]\n\
                 [[step.function]]\nfile = \"src/lib.rs\"\nname = \"{step}\"\n\
                 task = \"Write {step}.\"\nstarter = \"{starter}\"\n"
            );
            checks += &format!(
                "mod {step} {{ #[test] fn cases() {{
                    let mut table = checks::Table::new(\"The rule of {step}.\", &[\"n\"], \"result\");
                    let n = 200; table.row(&[&n], {expected}, || {name}::{step}(n));
                    for n in -5..150 {{ table.hidden(&[&n], {expected}, || {name}::{step}(n)); }}
                    table.finish();
                }} }}\n"
            );
            let shown = match *step {
                "double" => "400",
                "quadruple" => "800",
                _ => "yes",
            };
            let snapshot =
                format!("---\nsource: tests/{name}.rs\n---\nn     result\n200   {shown}\n");
            self.write(
                &format!("tests/snapshots/{name}__{step}__cases.snap"),
                &snapshot,
            );
        }
        self.write(&format!("tests/steps/{name}/steps.toml"), &list);
        self.write(&format!("tests/{name}.rs"), &checks);
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "no {old:?} in:\n{text}");
        self.write(path, &text.replace(old, new));
    }

    /// Gives a function a new body, as a learner would.
    pub fn answer(&self, path: &str, function: &str, body: &str) {
        let mut text = self.read(path);
        let place = fledgling_learn::locate(&text, function).unwrap();
        text.replace_range(place.body, &format!("{{\n    {body}\n}}"));
        self.write(path, &text);
    }

    /// The program, as `cargo learn` in this checkout would start it.
    pub fn command(&self, words: &str) -> Command {
        let mut command = program();
        command
            .args(words.split_whitespace())
            .current_dir(&self.root);
        command
            .env("CARGO_MANIFEST_DIR", self.root.join("tests/learn"))
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn learn(&self, words: &str) -> Ran {
        ran(&mut self.command(words))
    }

    /// Runs git here, whatever repository and settings the tests were started under.
    #[track_caller]
    pub fn git(&self, words: &str) -> String {
        let mut git = Command::new("git");
        git.current_dir(&self.root)
            .env_remove("GIT_DIR")
            .env_remove("GIT_INDEX_FILE")
            .env_remove("GIT_WORK_TREE");
        git.args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]);
        ran(git.args(words.split_whitespace()))
            .says(0, &[])
            .1
            .clone()
    }

    pub fn commit(&self) {
        self.git("init -q");
        self.git("add -A");
        self.git("commit -q --allow-empty -m change");
    }
}
