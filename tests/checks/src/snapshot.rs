//! The insta snapshots in the checkout's `tests/snapshots`.
//!
//! insta writes beside a snapshot, and over it on request. So only the reference chapters are
//! compared with those files. A workshop gets a fresh copy of each, every time.

use std::cell::Cell;
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::entry::{Entry, Label};
use crate::finding::{Finding, damaged, record};
use crate::panics::catch;
use crate::phrase::{as_is, phrase};

const NO_WAY_ROUND: &str = "Whatever insta advises, accepting cannot pass this. Change the code.";

thread_local! {
    static SNAPSHOTS_TAKEN: Cell<u32> = const { Cell::new(0) };
}

/// Compares `text` with the running test's snapshot, which `rule` describes.
///
/// Tables, pictures and flights take their own snapshots. Call this only for text that
/// fits none of them, beside an assertion whose value was worked out another way.
#[track_caller]
pub fn snapshot(rule: &str, text: &str) {
    let snapshot = Snapshot::next();
    let difference = snapshot.difference(text);
    let has_passed = snapshot.assert(rule, text);
    match difference {
        Some((row, expected, yours)) if !(has_passed && snapshot.is_reference) => Finding::wrong(
            rule,
            &phrase("row {row} of {file}", &[&row, &snapshot.file()]),
        )
        .with(Label::Expected, &as_is(&expected))
        .with(Label::Yours, &as_is(&yours))
        .raise(),
        _ => record(Entry::Matched, &snapshot.file_name()),
    }
}

/// The same for the results of cases, which were also compared with values worked out another way.
#[track_caller]
pub(crate) fn assert_cases(rule: &str, text: &str, failure: Option<Finding>) {
    let snapshot = Snapshot::next();
    let has_passed = snapshot.assert(rule, text);
    if let Some(finding) = failure {
        eprintln!("{NO_WAY_ROUND}");
        finding.raise();
    }
    if !has_passed {
        assert!(
            !snapshot.is_reference,
            "every case passes, but {} is not their text",
            snapshot.file()
        );
        let fault = phrase(
            "{file} differs from the check's own cases",
            &[&snapshot.file()],
        );
        damaged(&fault);
    }
    record(Entry::Matched, &snapshot.file_name());
}

struct Snapshot {
    name: String,
    /// The checkout's file.
    stored: PathBuf,
    /// Whether the code under test is the checkout's own.
    is_reference: bool,
}

impl Snapshot {
    /// The running test's next snapshot.
    #[track_caller]
    fn next() -> Snapshot {
        let mut name = test_name();
        SNAPSHOTS_TAKEN.set(SNAPSHOTS_TAKEN.get() + 1);
        if SNAPSHOTS_TAKEN.get() > 1 {
            name += &format!("-{}", SNAPSHOTS_TAKEN.get());
        }
        // cargo runs a test in the folder of its package.
        let (here, checkout) = (env::current_dir().unwrap_or_default(), checkout());
        Snapshot {
            stored: checkout.join(format!("tests/snapshots/{name}.snap")),
            is_reference: here.parent() == Some(&checkout.join("chapters"))
                || here == checkout.join("tests/checks"),
            name,
        }
    }

    fn file_name(&self) -> String {
        format!("{}.snap", self.name)
    }

    fn file(&self) -> String {
        format!("tests/snapshots/{}", self.file_name())
    }

    /// Whether insta lets `text` pass. If not, it has printed its diff.
    #[track_caller]
    fn assert(&self, rule: &str, text: &str) -> bool {
        let folder = if self.is_reference {
            self.stored.with_file_name("")
        } else if !self.stored.is_file() {
            let fault = phrase("{file} is missing", &[&self.file()]);
            damaged(&fault)
        } else {
            self.copy().expect("the snapshot could not be copied")
        };
        let assertion = || {
            insta::with_settings!({
                snapshot_path => folder,
                prepend_module_to_snapshot => false,
                description => rule,
                omit_expression => true,
            }, {
                insta::assert_snapshot!(self.name.as_str(), text);
            });
        };
        catch(assertion).is_ok()
    }

    /// Copies the stored snapshot to where `cargo insta` looks in a workshop, and gives the folder.
    fn copy(&self) -> io::Result<PathBuf> {
        let here = env::current_dir()?;
        let mut states = here.ancestors().map(|folder| folder.join(".fledgling"));
        let state = states.find(|state| state.is_dir());
        let chapter = self.name.split("__").next().unwrap_or_default();
        let folder = state.unwrap_or_else(|| here.join("target"));
        let folder = folder.join("tests").join(chapter).join("snapshots");

        let (copy, bytes) = (folder.join(self.file_name()), fs::read(&self.stored)?);
        if !fs::read(&copy).is_ok_and(|old| old == bytes) {
            fs::create_dir_all(&folder)?;
            fs::write(copy, bytes)?;
        }
        Ok(folder)
    }

    /// The first row, counted from 1, in which the stored text and `text` differ.
    fn difference(&self, text: &str) -> Option<(usize, String, String)> {
        let stored = insta::Snapshot::from_file(&self.stored).ok();
        let stored = stored.and_then(|stored| stored.as_text().map(ToString::to_string));
        let [stored, text] = [&stored.unwrap_or_default(), text].map(|text| {
            let rows = text.trim_start_matches(['\r', '\n']).trim_end().lines();
            Vec::from_iter(rows.chain(["no more rows"]).map(String::from))
        });
        let mut rows = (1..).zip(stored.into_iter().zip(text));
        let (row, (stored, text)) = rows.find(|(_, (stored, text))| stored != text)?;
        Some((row, stored, text))
    }
}

/// `chapter12__overlaps__cases`, for `overlaps::cases` in `chapter12.rs`.
#[track_caller]
pub(crate) fn test_name() -> String {
    // A module in `tests/project3` goes by that folder's name.
    let caller = Path::new(Location::caller().file());
    let folder = caller.parent().filter(|it| !it.ends_with("tests"));
    let file = folder.unwrap_or(caller).file_stem().unwrap_or_default();
    let thread = std::thread::current();
    let test = thread.name().unwrap_or("unnamed");
    // A workshop takes the file in as a module of this name.
    let test = test.strip_prefix("checks::").unwrap_or(test);
    let test = test.strip_prefix("milestones::").unwrap_or(test);
    format!("{}__{}", file.display(), test.replace("::", "__"))
}

/// The checkout round the running test, or else the one that this crate was built in.
fn checkout() -> PathBuf {
    let here = env::current_dir().unwrap_or_default();
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().skip(2);
    let mut folders = here.ancestors().chain(built_in);
    let found = folders.find(|folder| folder.join("tests/checks/Cargo.toml").is_file());
    found
        .expect("the Fledgling checkout has moved")
        .to_path_buf()
}
