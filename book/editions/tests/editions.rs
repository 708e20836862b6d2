//! What a change to the English does to an edition, and which of a translator's mistakes are caught.

use std::fs;

use fledgling_editions::{Edition, Finding};
use tempfile::TempDir;

const PAGE: &str = "book/src/fall.md";
const TRANSLATED: &str = "book/xx/src/fall.md";
const DIAGRAM: &str = "book/src/diagrams/fall/arc.svg";
const LABELS: &str = "book/xx/src/diagrams/fall.toml";
const SCRIPT: &str = "book/player/web/lab.js";
const WORDS: &str = "book/xx/src/words.json";

const ENGLISH: &str = r#"# Falling

A bird falls
at -0.25, as [`fall`](other.md#sizes) says.

## The code {#code}

<p class="file">bird.rs</p>

```rust
{{#include ../../bird.rs:fall}}
```

```sh
cargo learn run 8
```

## What you see

<figure>
<img src="figures/bird.png" alt="It is 24 high.">
{{#include diagrams/fall/arc.svg}}
</figure>

```console
{{#include figures/check.txt}}
```

{{#include other.md:sizes}}

- One.
- Two.
"#;

const CHINESE: &str = r#"# 下落

如 [`fall`](other.md#sizes) 所说，小鸟以 -0.25 **下落**。

## 代码 {#code}

<p class="file">bird.rs</p>

```rust
{{#include ../../bird.rs:fall}}
```

```sh
cargo learn run 8
```

## 效果

<figure>
<img src="figures/bird.png" alt="高 24。">
{{#include diagrams/fall/arc.svg}}
</figure>

```console
{{#include figures/check.txt}}
```

{{#include other.md:sizes}}

- 一。
- 二。
"#;

/// A checkout whose two pages are translated and recorded.
struct Book {
    folder: TempDir,
    edition: Edition,
}

impl Book {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let part = |title, words| {
            format!("# {title}\n\n<!-- ANCHOR: sizes -->\n{words}\n<!-- ANCHOR_END: sizes -->\n")
        };
        for (file, text) in [
            ("book/xx/book.toml", ""),
            ("book/src/SUMMARY.md", "# Summary\n\n[Falling](fall.md)\n"),
            (PAGE, ENGLISH),
            (TRANSLATED, CHINESE),
            ("book/src/other.md", &part("Sizes", "Small.")),
            ("book/xx/src/other.md", &part("大小", "很小。")),
            ("book/xx/src/figures/check.txt", "还没通过。\n"),
            (
                DIAGRAM,
                r#"<svg aria-label="An arc."><text x="1">x &lt; 5 ticks</text><text class="code">top</text></svg>"#,
            ),
            (
                LABELS,
                "[arc]\n'An arc.' = '弧线。'\n'x < 5 ticks' = 'x < 5 个 tick'\n",
            ),
            (SCRIPT, r#"say("Tick {tick}", { tick });"#),
            (
                WORDS,
                r#"{ "Tick {tick}": "第 {tick} 个", "Falling": "下落" }"#,
            ),
        ] {
            let path = folder.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let edition = Edition::of(folder.path(), "xx").unwrap();
        edition.record("fall.md").unwrap();
        edition.record("other.md").unwrap();
        Self { folder, edition }
    }

    fn after(file: &str, old: &str, new: &str) -> Self {
        let book = Self::new();
        book.replace(file, old, new);
        book
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    fn replace(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old}");
        fs::write(self.folder.path().join(file), text.replace(old, new)).unwrap();
    }

    fn page(&self) -> String {
        self.edition
            .compose("fall.md", &self.edition.words().unwrap())
            .unwrap()
    }

    fn faults(&self) -> String {
        lines(&self.edition.check().unwrap().faults)
    }

    /// Less the notices, which this edition leaves in English.
    fn to_do(&self) -> String {
        let mut to_do = self.edition.check().unwrap().to_do;
        to_do.retain(|it| {
            !it.message.contains("translated") && !it.message.contains("English edition")
        });
        lines(&to_do)
    }

    /// Nothing fails the tests, the list has this, and the page shows these and lacks those.
    #[track_caller]
    fn copes(&self, listed: &str, shown: &[&str], gone: &[&str]) {
        let (to_do, page) = (self.to_do(), self.page());
        assert_eq!(self.faults(), "");
        assert!(
            to_do.contains(listed) && to_do.is_empty() == listed.is_empty(),
            "{to_do}"
        );
        assert!(shown.iter().all(|it| page.contains(it)), "{page}");
        assert!(!gone.iter().any(|it| page.contains(it)), "{page}");
    }
}

fn lines(findings: &[Finding]) -> String {
    findings.iter().map(|it| format!("{it}\n")).collect()
}

#[test]
fn a_page_has_the_english_anchors_the_shared_listings_and_its_own_words() {
    let shown = [
        "# 下落 {#falling}",
        "## 效果 {#what-you-see}",
        "{{#include ../../bird.rs:fall}}",
        r#"<svg aria-label="弧线。"><text x="1">x &lt; 5 个 tick</text><text class="code">top</text>"#,
        "```console\n还没通过。\n```",
        "\n很小。\n",
    ];
    Book::new().copes("", &shown, &["untranslated", "<!-- english"]);
}

#[test]
fn other_line_breaks_and_line_ends_make_nothing_stale() {
    let book = Book::after(PAGE, "bird falls\nat", "bird\nfalls at");
    for file in [PAGE, TRANSLATED, LABELS, WORDS] {
        let text = format!("\u{feff}{}", book.read(file).replace('\n', "\r\n"));
        fs::write(book.folder.path().join(file), text).unwrap();
    }
    book.copes("", &["小鸟"], &["untranslated"]);
}

#[test]
fn a_reworded_section_says_that_it_is_stale_and_links_the_english() {
    let book = Book::after(PAGE, "-0.25", "-0.5");
    let link = r#"<a href="../fall.html#falling""#;
    book.copes("stale: #falling", &["has changed since", link, "小鸟"], &[]);
    assert_eq!(book.page().matches("untranslated").count(), 1);

    book.edition.record("fall.md").unwrap();
    assert!(
        book.to_do().contains("stale"),
        "only a translator may call it current"
    );
    let record = book.read(TRANSLATED).lines().nth(1).unwrap().to_string();
    book.replace(TRANSLATED, &record, "");
    book.replace(TRANSLATED, "-0.25", "-0.5");
    assert!(book.faults().contains("record xx fall.md"));
    book.edition.record("fall.md").unwrap();
    book.copes("", &["-0.5"], &["untranslated"]);
}

#[test]
fn a_section_is_shown_in_english_once_what_it_shows_or_links_has_gone() {
    for (old, new, section) in [
        ("bird.rs:fall", "bird.rs:drop", "#code"),
        ("run 8", "play 8", "#code"),
        ("figures/bird.png", "figures/hen.png", "#what-you-see"),
        ("figures/check.txt", "figures/verdict.txt", "#what-you-see"),
        ("other.md#sizes", "other.md#widths", "#falling"),
    ] {
        let shown = [new, "shown in English", &format!("{{{section} lang=en}}")];
        Book::after(PAGE, old, new).copes(&format!("stale: {section}"), &shown, &[old]);
    }
}

#[test]
fn a_section_may_be_added_renamed_or_removed() {
    let added = Book::after(PAGE, "## The code", "## New\n\nWords.\n\n## The code");
    added.copes(
        "missing: #new",
        &["Words.", "not been translated", "## 代码"],
        &[],
    );
    let renamed = Book::after(PAGE, "What you see", "The result");
    renamed.copes(
        "not in the English: #what-you-see",
        &["{#the-result lang=en}"],
        &["效果"],
    );
    let last = &ENGLISH[ENGLISH.find("## What").unwrap()..];
    Book::after(PAGE, last, "").copes(
        "not in the English",
        &["## 代码"],
        &["效果", "#include diagrams"],
    );
}

#[test]
fn a_page_may_be_added_renamed_or_removed() {
    let book = Book::new();
    let [old, new] =
        ["book/src/other.md", "book/src/sizes.md"].map(|it| book.folder.path().join(it));
    fs::rename(old, new).unwrap();
    book.replace(PAGE, "other.md", "sizes.md");
    book.copes(
        "other.md: not in the English",
        &["{{#include sizes.md:sizes}}"],
        &["other.md"],
    );
    assert!(book.to_do().contains("sizes.md: missing"));
    let page = book
        .edition
        .compose("sizes.md", &Default::default())
        .unwrap();
    assert!(page.contains("This page has not been translated") && page.contains("Small."));
}

#[test]
fn a_stale_part_of_another_page_and_a_changed_label_or_word_are_shown_in_english() {
    Book::after("book/src/other.md", "Small", "Large").copes(
        "stale: #sizes",
        &["{{#include other.md:sizes}}"],
        &["很小"],
    );
    Book::after(DIAGRAM, "5 ticks", "6 ticks").copes(
        r#"missing: [arc] "x < 6 ticks""#,
        &["6 ticks", "弧线"],
        &["5 个"],
    );
    Book::after(DIAGRAM, "<text x=\"1\">x &lt; 5 ticks</text>", "").copes(
        "not in the English: [arc]",
        &["弧线"],
        &[],
    );
    Book::after(SCRIPT, "{tick}", "{now}").copes(r#"missing: "Tick {now}""#, &[], &[]);
    Book::after("book/src/SUMMARY.md", "Falling", "Gravity").copes(
        r#"missing: "Gravity""#,
        &[],
        &[],
    );
}

#[test]
fn a_translators_mistakes_are_faults() {
    for (file, old, new, fault) in [
        (TRANSLATED, "-0.25", "0.25", "has the number -0.25"),
        (TRANSLATED, "高 24", "高 42", "has the number 24"),
        (
            TRANSLATED,
            "other.md#sizes",
            "other.md",
            "has the link other.md#sizes",
        ),
        (TRANSLATED, "`fall`", "`drop`", "has the code `fall`"),
        (TRANSLATED, "bird.rs:fall", "bird.rs:flap", "bird.rs:flap"),
        (TRANSLATED, "run 8", "run 9", "run 9"),
        (TRANSLATED, "bird.png", "hen.png", "hen.png"),
        (TRANSLATED, "</figure>", "", "</figure>"),
        (
            TRANSLATED,
            "{{#include other.md:sizes}}",
            "",
            "other.md:sizes",
        ),
        (TRANSLATED, "- 二。", "", "2 list items"),
        (TRANSLATED, "高 24。", "It is 24 high.", "not translated"),
        (
            TRANSLATED,
            "**下落**。",
            "**下落。**真的",
            "make nothing bold",
        ),
        (TRANSLATED, "所说，", "所说，\n", "join the lines"),
        (LABELS, "5 个", "6 个", "has the number 5"),
        (
            WORDS,
            "第 {tick}",
            "第 {tock}",
            "has the placeholder {tick}",
        ),
    ] {
        let faults = Book::after(file, old, new).faults();
        assert!(faults.contains(fault), "{new}: {faults}");
    }
}

#[test]
fn a_passage_of_the_editions_own_is_not_compared() {
    let own = "\n\n<div class=\"edition\">\n\n2027 年由[模型](x.md)翻译。\n\n</div>\n\n## 代码";
    Book::after(TRANSLATED, "\n\n## 代码", own).copes("", &["2027"], &[]);
}

#[test]
fn headings_that_do_not_match_are_refused_and_nothing_is_written() {
    let book = Book::new();
    for (text, error) in [
        (
            CHINESE.replace("## 效果", "效果"),
            "3 headings, and this has 2",
        ),
        (CHINESE.replace("## 效果", "### 效果"), "## What you see"),
    ] {
        fs::write(book.folder.path().join(TRANSLATED), &text).unwrap();
        let refusal = format!("{:#}", book.edition.record("fall.md").unwrap_err());
        assert!(refusal.contains(error), "{refusal}");
        assert_eq!(book.read(TRANSLATED), text);
    }
}

#[test]
fn starting_again_adds_new_labels_and_loses_no_words() {
    let book = Book::after(DIAGRAM, "An arc.", "A \u{201c}curve\u{201d}.");
    book.edition.start("fall.md").unwrap();
    let table = "[arc]\n\"A “curve”.\" = \"\"\n\"x < 5 ticks\" = \"x < 5 个 tick\"\n\"An arc.\" = \"弧线。\"\n";
    assert_eq!(book.read(LABELS), table);
}
