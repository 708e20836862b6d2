//! What a game of the learner's own design keeps beside its code: the runs that they kept, and the
//! measurements that they accepted.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use platform::Script;

use super::words;
use crate::entry::{Entry, Label, MEASURED, RUNS};
use crate::finding::{Finding, is_wanted_as_data, record, record_wording};
use crate::panics::catch;
use crate::phrase::as_is;
use crate::snapshot::test_name;

/// Shows the learner what was measured: a label and a value in each row. Call it from one test,
/// which demands nothing. Put only numbers in the blanks of a value, or it cannot be translated.
///
/// The rows are an insta snapshot in the game's own folder, which is the learner's to accept. No
/// verdict depends on it. Under plain `cargo test` it fails if it differs from one that was accepted.
#[track_caller]
pub fn measured(rows: &[(&str, String)]) {
    let width = rows.iter().map(|(label, _)| label.chars().count()).max();
    let width = width.unwrap_or_default();
    let row = |(label, value): &(&str, String)| format!("{label:width$}  {value}\n");
    let text = String::from_iter(rows.iter().map(row));
    if is_wanted_as_data() {
        record(Entry::Measured, &text);
        for (label, value) in rows {
            record_wording(label);
            record_wording(value);
        }
        return;
    }
    let file = game_folder().join(MEASURED);
    let was_accepted = file.is_file();
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let compared = catch(|| {
        insta::with_settings!({
            snapshot_path => file.with_file_name(""),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(name.as_ref(), text);
        });
    });
    assert!(
        compared.is_ok() || !was_accepted,
        "{}",
        words::MEASURES_DIFFERENTLY
    );
}

/// A run that the learner played, and kept with `cargo learn keep`.
pub struct KeptRun {
    /// Its file's name, without `.txt`.
    pub name: String,
    /// What its player did, and the seed and the saved game that it began with.
    pub script: Script,
    /// How long it is.
    pub ticks: u64,
}

/// Every run in the game's `runs` folder. `run_10` comes before `run_9`, since a later run is the
/// more likely to fit today's game. A file that is no run fails the test.
#[track_caller]
pub fn kept_runs() -> Vec<KeptRun> {
    let mut runs = Vec::new();
    let entries = fs::read_dir(game_folder().join(RUNS)).into_iter().flatten();
    for file in entries.flatten().map(|entry| entry.path()) {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let is_text = (file.extension()).is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        if !is_text || name.starts_with(['.', '#']) || !file.is_file() {
            continue;
        }
        match read(&file) {
            Ok((script, ticks)) => runs.push(KeptRun {
                name: name.to_string(),
                script,
                ticks,
            }),
            Err(error) => {
                Finding::wrong(words::RULE_OF_RUNS, &as_is(&format!("{RUNS}/{name}.txt")))
                    .with(Label::Expected, words::A_KEPT_RUN)
                    .with(Label::Yours, &error)
                    .raise()
            }
        }
    }
    runs.sort_by_key(|run| Reverse((run.name.len(), run.name.clone())));
    runs
}

/// A script does not say how long it is, but the comment above a recorded one does.
fn read(file: &Path) -> Result<(Script, u64), String> {
    let bytes = fs::read(file).map_err(|error| words::the_error(&error))?;
    let script = Script::parse(&bytes).map_err(|error| words::the_error(&error))?;
    // Without its zero bytes, UTF-16 is as good as UTF-8 for finding a flag.
    let text = String::from_utf8_lossy(&bytes).replace('\0', "");
    let after_flag = text.split_once("--ticks").map(|(_, rest)| rest);
    let ticks = after_flag.and_then(|rest| rest.split_whitespace().next()?.parse().ok());
    Ok((script, ticks.ok_or(words::RUN_HAS_NO_LENGTH)?))
}

/// The folder of the game under test. cargo runs a test in the folder of its package, which is the
/// game's, or else one that holds only the way in to the checks.
#[track_caller]
fn game_folder() -> PathBuf {
    let here = env::current_dir().unwrap_or_default();
    if here.join("src").is_dir() {
        return here;
    }
    let test = test_name();
    let game = test.split("__").next().unwrap_or_default();
    let copies = |top: &Path| [top.join("copies").join(game), top.join(game)];
    let mut copies = here.ancestors().flat_map(copies);
    (copies.find(|folder| folder.join("src").is_dir())).unwrap_or(here.clone())
}
