//! The `cargo learn` command, and the parts of it that tests and the book's tools use.
//!
//! | Folder | Holds |
//! |---|---|
//! | `command` | What a learner types, and how an answer is laid out |
//! | `words` | Every sentence that the tool prints |
//! | `language` | Which language the learner reads, and its catalogues of translations |
//! | [`messages`] | Finding what is to be translated, and what a language lacks |
//! | `course` | The checkout's chapters and steps. A [`Chapter`] can make its files at any stage |
//! | `workshop` | The learner's copies: handing out, updating, judging and keeping them safe |
//! | `check` | Running the checks on a copy. A [`Trial`] does so away from any workshop |
//! | `export` | A game as a page, or as a project that stands alone |
//! | `code` | Reading and changing Rust and manifests |
//! | `system` | Files, processes and cargo |

mod check;
mod code;
mod command;
mod course;
mod export;
mod language;
pub mod messages;
mod system;
mod words;
mod workshop;

pub use check::{ALL_STEPS, Crash, Failure, Kind, Label, Outcome, Review, TIME_LIMIT, Trial};
pub use code::source::{AnchorMark, Place, Test, functions, locate, tests_in};
pub use command::main;
pub use course::{Chapter, Course, GAME, Id, Part, Step, layout};
pub use export::{WasmToolchain, without_comments};
pub use language::Language;
pub use system::cargo::{Build, Diagnostic, build, cargo};
pub use system::files::{Files, list as files_in};
pub use system::fingerprint::of_bytes as fingerprint;
