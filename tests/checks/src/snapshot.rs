//! The insta snapshots in the checkout's `tests/snapshots`.

use std::cell::Cell;
use std::env;
use std::panic::Location;
use std::path::{Path, PathBuf};

use crate::failure::report;

thread_local! {
    static SNAPSHOTS_TAKEN: Cell<u32> = const { Cell::new(0) };
}

/// Compares `text` with the running test's snapshot, which `rule` describes.
///
/// Tables, pictures and flights take their own snapshots. Call this only for text that
/// fits none of them, beside an assertion whose value was worked out another way.
#[track_caller]
pub fn snapshot(rule: &str, text: &str) {
    compare(rule, text, false);
}

/// The same for cases that have passed already, so that a difference is not the learner's.
#[track_caller]
pub(crate) fn snapshot_of_passed(rule: &str, text: &str) {
    compare(rule, text, true);
}

#[track_caller]
fn compare(rule: &str, text: &str, has_passed: bool) {
    let mut name = test_name();
    SNAPSHOTS_TAKEN.set(SNAPSHOTS_TAKEN.get() + 1);
    if SNAPSHOTS_TAKEN.get() > 1 {
        name += &format!("-{}", SNAPSHOTS_TAKEN.get());
    }
    let checkout = checkout();
    let file = format!("tests/snapshots/{name}.snap");
    let stored = insta::Snapshot::from_file(&checkout.join(&file)).ok();
    let stored = stored.and_then(|stored| stored.as_text().map(ToString::to_string));
    let same = stored
        .as_ref()
        .is_some_and(|stored| lines(stored) == lines(text));

    // insta can write snapshots, and can be told to pass anything, so only the
    // reference chapters reach its assertion. A workshop reads the same files.
    if is_reference(&checkout) && (same || env::var_os("INSTA_UPDATE").is_some()) {
        assert_with_insta(&checkout, &name, rule, text);
    } else if !same {
        let Some(stored) = stored else {
            report(rule, &[("missing", &file)]);
        };
        let (expected, yours) = (lines(&stored), lines(text));
        let row = expected
            .iter()
            .zip(&yours)
            .take_while(|(a, b)| a == b)
            .count();
        let [place, old, new] = match has_passed {
            true => ["changed", "stored", "checked"],
            false => ["snapshot", "expected", "yours"],
        };
        report(
            rule,
            &[
                (place, &format!("{file}, row {}", row + 1)),
                (old, expected.get(row).unwrap_or(&"no more rows")),
                (new, yours.get(row).unwrap_or(&"no more rows")),
            ],
        );
    }
    // `cargo learn` looks for this line, to notice a check that was emptied.
    println!("matches {name}.snap");
}

/// `chapter12__overlaps__cases`, for `overlaps::cases` in `chapter12.rs`.
#[track_caller]
pub(crate) fn test_name() -> String {
    let file = Path::new(Location::caller().file())
        .file_stem()
        .unwrap_or_default();
    let thread = std::thread::current();
    let test = thread.name().unwrap_or("unnamed").replace("::", "__");
    format!("{}__{test}", file.display())
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_start_matches(['\r', '\n'])
        .trim_end()
        .lines()
        .collect()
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

/// cargo runs a test in the folder of its package.
fn is_reference(checkout: &Path) -> bool {
    let here = env::current_dir().unwrap_or_default();
    here.parent() == Some(&checkout.join("chapters")) || here == checkout.join("tests/checks")
}

/// What `insta::assert_snapshot!` expands to. The macro itself would name this
/// file as the source, and would run `cargo metadata` in every test program.
#[track_caller]
fn assert_with_insta(checkout: &Path, name: &str, rule: &str, text: &str) {
    let caller = Location::caller();
    let source = Path::new("tests").join(Path::new(caller.file()).file_name().unwrap_or_default());
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_description(rule);
    let _bound = settings.bind_to_scope();
    let (value, source) = ((name, text).into(), source.to_string_lossy());
    insta::_macro_support::assert_snapshot(value, checkout, name, "", &source, caller.line(), "")
        .expect("the snapshot could not be read or written");
}
