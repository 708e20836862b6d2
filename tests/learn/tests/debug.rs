//! An update that derives `Debug` leaves the workshop compiling, whatever the learner did to a type.

mod common;

use std::process::Command;

use common::{Checkout, ONE, TWO, ran};
use tempfile::TempDir;

const TIMER: &str = "workshop/chapter01/src/timer.rs";
const COURSE: &str = "workshop/chapter02/src/course.rs";

const OLD_TIMER: &str = "\
/// Counts.
pub struct Timer {
    pub count: u32,
}
";
const OLD_COURSE: &str = "\
use std::fmt;

use chapter01::Timer;

/// Has a timer.
pub struct Course {
    pub timer: Timer,
}

impl Course {
    pub fn count(&self) -> u32 {
        self.timer.count
    }
}
";
const BY_HAND: &str = "
impl fmt::Debug for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(\"Course\")
    }
}
";

fn derived(code: &str) -> String {
    code.replace("pub struct", "#[derive(Debug)]\npub struct")
}

/// A workshop that `edit` has changed, after an update in which both types derive `Debug`.
/// It compiles, and every line of the learner's is in its file still, and in a backup if that changed.
#[track_caller]
fn updated(edit: impl Fn(&Checkout)) -> (TempDir, Checkout) {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    let given = |path: &str| path.replace("workshop", "chapters");
    let append = |path: &str, text: &str| checkout.write(path, &(checkout.read(path) + text));
    append(&given(ONE), "\nmod timer;\npub use timer::Timer;\n");
    append(&given(TWO), "\npub mod course;\n");
    checkout.write(&given(TIMER), OLD_TIMER);
    checkout.write(&given(COURSE), &format!("{OLD_COURSE}{BY_HAND}"));
    checkout.learn("start 2").says(0, &[]);
    let files = [ONE, TIMER, TWO, COURSE];
    let handed_out = files.map(|file| checkout.read(file));
    edit(&checkout);
    let yours = files.map(|file| checkout.read(file));

    checkout.write(&given(TIMER), &derived(OLD_TIMER));
    let course = derived(OLD_COURSE).replace("use std::fmt;\n\n", "");
    checkout.write(&given(COURSE), &course);
    checkout.learn("").says(0, &[]);

    let backups = fledgling_learn::files_in(&checkout.root.join("workshop/backups")).unwrap();
    for ((file, handed_out), yours) in files.iter().zip(handed_out).zip(yours) {
        let now = checkout.read(file);
        for line in yours.lines().filter(|line| !handed_out.contains(line)) {
            assert!(now.contains(line), "{file} has lost {line}");
        }
        let is_it = |name: &String| checkout.read(&format!("workshop/backups/{name}")) == yours;
        let needs_none = yours == handed_out || yours == now;
        assert!(needs_none || backups.iter().any(is_it), "{file}");
    }
    (folder, checkout)
}

#[track_caller]
fn compiles(checkout: &Checkout, flags: &[&str]) {
    for (name, file) in [("chapter01", ONE), ("chapter02", TWO)] {
        let mut rustc = Command::new("rustc");
        rustc.args([file, "--crate-name", name, "--crate-type=lib"]);
        rustc
            .args(["--edition=2024", "--emit=metadata"])
            .args(flags);
        if file == TWO {
            rustc.arg("--extern=chapter01=libchapter01.rmeta");
        }
        ran(rustc.current_dir(&checkout.root)).says(0, &[]);
    }
}

/// The file as it is after the update.
#[track_caller]
fn after(file: &str, edit: impl Fn(&Checkout)) -> String {
    let (_folder, checkout) = updated(edit);
    compiles(&checkout, &[]);
    checkout.read(file)
}

fn add(checkout: &Checkout, file: &str, code: &str) {
    checkout.write(file, &format!("{}{code}\n", checkout.read(file)));
}

fn impl_for(name: &str) -> String {
    BY_HAND
        .replace("fmt::", "std::fmt::")
        .replace("Course", name)
}

#[test]
fn an_edit_elsewhere_in_the_file_takes_the_derive() {
    let course = after(COURSE, |it| it.replace(COURSE, ".count\n", ".count + 0\n"));
    assert!(course.contains("derive(Debug)") && !course.contains("fmt"));
}

#[test]
fn a_file_that_clashes_gains_the_derive_and_keeps_its_line_endings() {
    let mine = OLD_TIMER.replace("Timer", "/* Mine. */ Timer");
    let mine = format!("\u{FEFF}{mine}");
    let timer = after(TIMER, |it| it.write(TIMER, &mine.replace('\n', "\r\n")));
    assert_eq!(timer, derived(&mine).replace('\n', "\r\n"));
}

#[test]
fn fields_of_the_learners_own_types_need_no_debug() {
    for file in [TIMER, COURSE] {
        let code = after(file, |it| {
            it.replace(file, ",\n}", ",\n    pub mine: Mine,\n}");
            add(it, file, "pub struct Mine;");
        });
        assert!(!code.contains("derive"), "{code}");
    }
    after(TIMER, |it| {
        let generic = "Timer<T: Copy = u8, const N: usize = 2> where T: Eq { pub mine: [T; N],";
        it.replace(TIMER, "Timer {", generic);
    });
}

#[test]
fn the_learners_own_debug_stays_the_only_one() {
    for file in [TIMER, ONE] {
        let timer = after(TIMER, |it| add(it, file, &impl_for("Timer")));
        assert!(!timer.contains("derive"), "{timer}");
    }
    for derive in ["#[derive(Debug)]", "#[derive(Clone, std::fmt::Debug)]"] {
        after(TIMER, |it| {
            it.write(TIMER, &format!("{derive}\n{OLD_TIMER}"))
        });
    }
    after(COURSE, |it| {
        it.replace(COURSE, BY_HAND, "");
        add(it, TWO, &impl_for("course::Course"));
    });
}

#[test]
fn a_debug_that_only_tests_have_is_given_to_the_game_too() {
    let derive = format!("#[cfg_attr(test, derive(Debug))]\n{OLD_TIMER}");
    let module = format!("#[cfg(test)]\nmod t {{{}}}", impl_for("super::Timer"));
    for code in [derive, format!("{OLD_TIMER}{module}")] {
        let (_folder, checkout) = updated(|it| it.write(TIMER, &code));
        compiles(&checkout, &[]);
        compiles(&checkout, &["--cfg=test"]);
    }
}

#[test]
fn a_type_is_found_where_it_was_moved_and_by_its_new_name() {
    let lib = after(ONE, |it| {
        it.write(TIMER, "pub use crate::inner::Timer;\n");
        add(it, ONE, &format!("mod inner {{\n{OLD_TIMER}}}"));
    });
    assert!(lib.contains(&derived(OLD_TIMER)), "{lib}");
    for alias in ["pub type Timer = Watch;", "pub use self::Watch as Timer;"] {
        after(TIMER, |it| {
            it.write(TIMER, &(OLD_TIMER.replace("Timer", "Watch") + alias));
        });
    }
    after(COURSE, |it| {
        it.replace(COURSE, "chapter01::Timer", "crate::Timer");
        add(it, TWO, OLD_TIMER);
    });
}

#[test]
fn an_import_stays_while_the_learners_code_has_its_name() {
    after(COURSE, |it| {
        it.replace(COURSE, "self.timer", "let _ = fmt::Error; self.timer");
    });
}

#[test]
fn a_file_that_does_not_parse_gains_no_derive() {
    let (_folder, checkout) = updated(|it| {
        it.replace(COURSE, ",\n}", ",\n    pub mine: Mine,\n}");
        it.replace(COURSE, "impl Course", "pub struct Mine\nimpl Course");
    });
    checkout.replace(COURSE, "struct Mine", "struct Mine;");
    compiles(&checkout, &[]);
}

#[test]
fn a_file_that_does_not_parse_gains_debug_once_it_does() {
    let (_folder, checkout) = updated(|it| add(it, TIMER, "pub struct Mine"));
    checkout.replace(TIMER, "struct Mine", "struct Mine;");
    checkout.learn("").says(0, &[]);
    compiles(&checkout, &[]);
}

#[test]
fn the_next_update_changes_nothing_more() {
    let (_folder, checkout) = updated(|it| it.replace(TIMER, "u32,", "u32, pub mine: u8,"));
    let timer = checkout.read(TIMER);
    checkout.replace("chapters/chapter01/src/lib.rs", "Doubling", "Twice");
    checkout.learn("").says(0, &[]);
    assert_eq!(checkout.read(TIMER), timer);
}
