//! Where things are in a checkout, from its top folder.

use super::id::Id;

/// A folder for each chapter, with its `steps.toml` and its sample answers.
pub const STEPS: &str = "tests/steps";
/// The checks' snapshots.
pub const SNAPSHOTS: &str = "tests/snapshots";
/// The crate that checks are written with.
pub const CHECK_LIBRARY: &str = "tests/checks";
/// A folder for each language but English, with its catalogues of messages.
pub const LANGUAGES: &str = "tests/languages";
/// The sentences of `cargo learn`.
pub const WORDS: &str = "tests/learn/src/words";
/// The crate that a new game is a copy of.
pub const TEMPLATE: &str = "tests/learn/template";
/// The scripts and styles of an exported page.
pub const WEB_HOST: &str = "chapters/platform/web";
/// The notices that go with some of the platform's features.
pub const NOTICES: &str = "chapters/platform/licences";
/// The book's Markdown.
pub const PAGES: &str = "book/src";
/// The built book.
pub const BUILT_BOOK: &str = "book/book";
/// The folders that are the course's own, and hold nothing of a learner's.
pub const OWN_FOLDERS: [&str; 4] = ["chapters", "tests", "book", ".git"];

/// The book's Markdown in another language, such as `zh-CN`.
pub fn pages_in(tag: &str) -> String {
    format!("book/{tag}/src")
}

/// A chapter's reference crate.
pub fn reference(id: Id) -> String {
    format!("chapters/{}", id.name())
}

/// The file of its checks.
pub fn checks_file(id: Id) -> String {
    checks_folder(id) + ".rs"
}

/// The modules that this file takes in, if it has any.
pub fn checks_folder(id: Id) -> String {
    format!("tests/{}", id.name())
}

/// Its folder of [`STEPS`].
pub fn steps(id: Id) -> String {
    format!("{STEPS}/{}", id.name())
}
