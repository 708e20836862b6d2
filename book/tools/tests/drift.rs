//! Each kind of drift is put into a small sound book, and must be found.

use std::fs;

use fledgling_book::{Checkout, Selection, draw_figures, figure_faults, page_faults};
use tempfile::TempDir;

const PAGE: &str = "book/src/chapter01.md";
const SOURCE: &str = "chapters/chapter01/src/lib.rs";
const STEPS: &str = "tests/steps/chapter01/steps.toml";
const SNAPSHOT: &str = "tests/snapshots/add.snap";
const DIAGRAM: &str = "book/src/diagrams/sum.svg";
const LIST: &str = "book/figures/chapter01.toml";
const PICTURE: &str = "book/src/figures/chapter01/still.png";

const SOUND_PAGE: &str = r#"# One

<img src="figures/chapter01/still.png" data-animation="figures/chapter01/film.png" alt="A still."> ![A film.](figures/chapter01/film_still.png)

## Step 1: Adding {#add}

<figure class="diagram">
{{#include diagrams/sum.svg}}
</figure>

<details class="answer">

<p class="file">chapter01/src/lib.rs</p>

```rust
{{#include ../../chapters/chapter01/src/lib.rs:add}}
```

</details>

<p class="file mistake">tests/steps/chapter01/add.wrong.zero.rs</p>

```rust
{{#include ../../tests/steps/chapter01/add.wrong.zero.rs}}
```

<p class="file">tests/snapshots/add.snap</p>

```text
{{#include ../../tests/snapshots/add.snap:4:}}
```

```sh
cargo run
```

See [the step](#add) and [the map](map.md#the-first-part).
"#;

const SOUND_FILES: [(&str, &str); 9] = [
    (PAGE, SOUND_PAGE),
    ("Cargo.toml", ""),
    (
        "book/src/SUMMARY.md",
        "- [One](chapter01.md)\n- [Map](map.md)\n",
    ),
    (
        "book/src/map.md",
        "## The `first` part\n\n| [01](chapter01.md) | `Sum` |\n",
    ),
    (
        SOURCE,
        "pub use sum::Sum;\n// ANCHOR: add\nfn add() -> u8 {\n1 + 1\n}\n// ANCHOR_END: add\n",
    ),
    (
        "tests/steps/chapter01/add.wrong.zero.rs",
        "fn add() -> u8 { 0 }\n",
    ),
    (SNAPSHOT, "---\nsource: here\n---\n2\n"),
    (
        DIAGRAM,
        r#"<svg viewBox="0 0 9 9" role="img" aria-label="A sum."><rect/></svg>"#,
    ),
    (
        STEPS,
        "title = 'One'\n[[step]]\nname = 'add'\ntitle = 'Adding'\nhints = ['How?']\n\
         [[step.function]]\nfile = 'src/lib.rs'\nname = 'add'\ntask = 'Add.'\nstarter = '0'\n",
    ),
];

const SOUND_LIST: &str = "\
    [[picture]]\nname = 'still'\nchapter = 8\ntick = 10\ncrop = [70, 200, 60, 60]\n\
    [[picture]]\nname = 'film'\nchapter = 8\nanimate = [1, 7]\nstill = 4\npress = '5'\n\
    crop = [70, 190, 60, 60]\n";

struct Book(TempDir);

impl Book {
    fn sound() -> Self {
        let book = Self(TempDir::new().unwrap());
        for (file, text) in SOUND_FILES {
            book.write(file, text);
        }
        book.write(LIST, SOUND_LIST);
        let failures = draw_figures(&book.checkout(), &Selection::default(), false);
        assert_eq!(failures.unwrap(), []);
        book
    }

    fn checkout(&self) -> Checkout {
        Checkout::at(self.0.path())
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    fn edit(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.0.path().join(file)).unwrap();
        assert!(text.contains(old), "{file} has no `{old}`");
        self.write(file, &text.replace(old, new));
    }

    /// Every fault, or the error that stopped the search.
    fn report(&self) -> String {
        let checkout = self.checkout();
        let searches = [
            page_faults(&checkout),
            figure_faults(&checkout, &Selection::default()),
        ];
        let lines = searches.into_iter().flat_map(|found| match found {
            Ok(faults) => faults.iter().map(|fault| format!("{fault}\n")).collect(),
            Err(error) => vec![format!("{error:#}\n")],
        });
        lines.collect()
    }

    #[track_caller]
    fn assert_reports(&self, expected: &str) {
        let report = self.report();
        assert!(report.contains(expected), "no `{expected}` in:\n{report}");
    }
}

/// In a sound book, changing `old` to `new` in `file` brings the `expected` complaint.
#[track_caller]
fn caught(file: &str, old: &str, new: &str, expected: &str) {
    let book = Book::sound();
    book.edit(file, old, new);
    book.assert_reports(expected);
}

#[test]
fn a_sound_book_has_no_fault_with_either_line_end() {
    let book = Book::sound();
    assert_eq!(book.report(), "");
    for (file, text) in SOUND_FILES {
        book.write(file, &text.replace('\n', "\r\n"));
    }
    assert_eq!(book.report(), "");
}

#[test]
fn anchors() {
    caught(
        SOURCE,
        ": add",
        ": sum",
        "chapter01.md:16: chapters/chapter01/src/lib.rs has no anchor `add`",
    );
    caught(
        SOURCE,
        "// ANCHOR_END: add",
        "",
        "lib.rs:2: anchor `add` is never closed",
    );
    caught(SOURCE, "// ANCHOR: add", "", "closed but not open");
    caught(
        SOURCE,
        "1 + 1",
        "// ANCHOR: add\n2\n// ANCHOR_END: add",
        "opened twice",
    );
    caught(
        SOURCE,
        "1 + 1",
        "// ANCHOR: two\n2\n// ANCHOR_END: two",
        "no page includes anchor `two`",
    );
    caught(SOURCE, "fn add() -> u8 {\n1 + 1\n}\n", "", "is empty");
}

#[test]
fn an_anchor_may_be_a_toml_or_markdown_comment() {
    for comment in ["# ANCHOR: add", "<!-- ANCHOR: add -->"] {
        let book = Book::sound();
        book.edit(SOURCE, "// ANCHOR: add", comment);
        assert!(!book.report().contains("anchor"), "{comment}");
    }
}

#[test]
fn includes() {
    caught(
        PAGE,
        "lib.rs:add",
        "gone.rs:add",
        "cannot read chapters/chapter01/src/gone.rs",
    );
    caught(PAGE, "lib.rs:add", "lib.rs:3:5", "line numbers drift");
    caught(PAGE, "lib.rs:add", "lib.rs", "has anchors");
    caught(
        SNAPSHOT,
        "here\n",
        "here\ndescription: More.\n",
        "after its header: `:5:`",
    );
}

#[test]
fn listings() {
    caught(PAGE, "```sh", "```rust", "must hold one include");
    caught(PAGE, "```sh", "```console", "must hold one include");
    caught(
        PAGE,
        ":add}}",
        ":add}}\nlet typed = 1;",
        "must hold one include",
    );
    caught(
        PAGE,
        "```text",
        "```console",
        "that the figure tool captured",
    );
    caught(PAGE, "```sh", "```", "mark this block");
    caught(PAGE, "```sh", "```js", "belongs in an <aside>");
    caught(PAGE, "\n```text", "\n ```text", "at the margin");
    caught(
        PAGE,
        ">chapter01/src/lib.rs",
        ">chapter01/src/add.rs",
        "must follow",
    );
    caught(
        PAGE,
        "file mistake",
        "file",
        r#"follow <p class="file mistake">"#,
    );
    caught(PAGE, "</details>", "", "<details> is never closed");
}

#[test]
fn links_and_pictures() {
    caught(PAGE, "(map.md#", "(maps.md#", "does not exist");
    caught(PAGE, "(#add)", "(#sum)", "no section #sum");
    caught(
        "book/src/map.md",
        "first",
        "second",
        "no section #the-first-part",
    );
    caught(
        PAGE,
        "(#add)",
        "(../../Cargo.toml)",
        "not part of the built book",
    );
    caught(PAGE, "/still.png", "/gone.png", "gone.png does not exist");
    caught(PAGE, "film.png", "gone.png", "gone.png does not exist");
    caught(
        PAGE,
        "figures/chapter01/still",
        "https://example.com/a",
        "outside service",
    );
    caught(PAGE, r#" alt="A still.""#, "", "/still.png has no alt text");
    caught(PAGE, "A film.", "", "film_still.png has no alt text");
    caught(PAGE, "data-animation", "title", "film.png: no page shows");
    caught(
        "book/src/SUMMARY.md",
        "- [Map](map.md)",
        "",
        "does not list this page",
    );
    caught(SOURCE, "Sum;", "Summary;", "does not export `Sum`");
    caught(
        "book/src/map.md",
        "[01](chapter01.md)",
        "01",
        "chapter01 has no row",
    );
}

#[test]
fn steps() {
    caught(
        PAGE,
        "## Step 1: Adding",
        "## Adding",
        "needs the section `## Step 1: Adding {#add}`",
    );
    caught(
        STEPS,
        "'Adding'",
        "'Sums'",
        "needs the section `## Step 1: Sums {#add}`",
    );
    caught(PAGE, "See ", "## Step 2: More\n\n", "no such step");
    caught(PAGE, r#" class="answer""#, "", "this shows `add`");
    caught(
        PAGE,
        r#" class="answer""#,
        r#" class="answer" open"#,
        "this shows `add`",
    );
}

#[test]
fn diagrams() {
    caught(DIAGRAM, "A sum.", "", "aria-label");
    caught(DIAGRAM, "viewBox", "box", "viewBox");
    caught(DIAGRAM, "<rect", "\n\n<rect", "blank line");
    caught(DIAGRAM, "<rect", r#"<rect fill="black""#, "reader's theme");
    caught(DIAGRAM, "<rect", r#"<rect id="a""#, "could clash");
}

#[test]
fn stale_figures() {
    caught(LIST, "tick = 10", "tick = 11", "still.png: out of date");
    // Only the film's last frame changes.
    caught(LIST, "'5'", "'6'", "film.png: out of date");
    caught(LIST, "[1, 7]", "[1, 10]", "film.png: out of date");
    caught(LIST, "= 4", "= 7", "film_still.png: out of date");
    caught(LIST, "'still'", "'other'", "still.png: no list makes this");

    let book = Book::sound();
    book.write(PICTURE, "not a picture");
    book.assert_reports("still.png: out of date");
    book.write(PICTURE, &"x".repeat(8_000_000));
    book.assert_reports("may take 8000000");
}

#[test]
fn bad_entries() {
    caught(
        LIST,
        "tick =",
        "tock =",
        "entry `still`: unknown field `tock`",
    );
    caught(LIST, "tick = 10", "", "either `tick` or `animate`");
    caught(LIST, "= 4", "= 'soon'", "entry `film_still`: a tick");
    caught(LIST, "[1, 7]", "[7, 1]", "earliest first");
    caught(LIST, "[70, 200", "[340, 200", "must lie inside");
    caught(LIST, "chapter = 8", "chapter = 99", "no chapter 99");
    caught(LIST, "'5'", "'soon'", "`soon` is not a press");
    caught(LIST, "'film'", "'still'", "two entries are named");
    caught(LIST, "'film'", "'../film'", "only letters");
}
