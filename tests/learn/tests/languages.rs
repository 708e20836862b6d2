//! `cargo learn` in another language. Only the first test reads the real catalogues, and it allows
//! missing and stale messages, so anybody may change the English.

mod common;

use std::fs;
use std::time::SystemTime;

use common::building::begun;
use common::{Checkout, LANGUAGE, ONE, TWO, ran};
use fledgling_learn::messages::{self, GapKind};
use fledgling_learn::{Course, Language, files_in};
use serde_json::Value;
use tempfile::TempDir;

const TOOL: &[(&str, &str)] = &[
    ("Step {number}: {task}", "第 {number} 步：{task}"),
    ("error:", "错误："),
    ("{label}:", "{label}："),
    ("expected", "预期"),
    ("{count} steps", "{count} 步"),
];
const CHAPTER_TWO: &[(&str, &str)] = &[
    ("Title of chapter02", "长大"),
    ("About is_big", "大不大"),
    ("Write quadruple.", "写出四倍。"),
    ("Write is_big.", "判断大小。"),
    ("Why quadruple?", "为什么是四倍？"),
    ("The rule of is_big.", "大于 100 才算大。"),
    ("result", "结果"),
];

fn chinese() -> Language {
    Language::named("zh-CN").unwrap()
}

fn translate(checkout: &Checkout, name: &str, pairs: &[(&str, &str)]) {
    let entry = |(english, theirs): &(_, _)| format!("msgid \"{english}\"\nmsgstr \"{theirs}\"\n");
    let file = String::from_iter(pairs.iter().map(entry));
    checkout.write(&chinese().catalogue_file(name), &file);
}

fn translate_all(checkout: &Checkout) {
    translate(checkout, "tool", TOOL);
    translate(checkout, "checks", &[("yes", "是"), ("no", "否")]);
    translate(checkout, "chapter02", CHAPTER_TWO);
}

fn translated() -> (TempDir, Checkout) {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    translate_all(&checkout);
    (folder, checkout)
}

/// Each file under a folder of the checkout, with the time that it was last written.
fn times(checkout: &Checkout, folder: &str) -> Vec<(String, SystemTime)> {
    let folder = checkout.root.join(folder);
    let time = |name: &str| fs::metadata(folder.join(name)).unwrap().modified().unwrap();
    let names = files_in(&folder).unwrap().into_iter();
    let times = Vec::from_iter(names.map(|name| (name.clone(), time(&name))));
    assert!(!times.is_empty(), "{} is empty", folder.display());
    times
}

#[test]
fn every_sentence_can_be_translated_and_every_translation_used() {
    let course = Course::find().unwrap();
    for &language in Language::ALL {
        let mut gaps = messages::gaps(&course, language).unwrap();
        gaps.retain(|gap| gap.kind == GapKind::Faulty);
        let faults = Vec::from_iter(gaps.iter().map(ToString::to_string));
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

#[test]
fn a_language_has_the_names_that_systems_give_it() {
    for name in [
        "zh-CN",
        "zh_CN.UTF-8",
        "ZH-cn",
        "zh",
        "zh-Hans",
        "zh-Hans-HK",
    ] {
        assert_eq!(Language::named(name).map(|it| it.tag), Some("zh-CN"));
    }
    assert_eq!(Language::named("en_GB@euro"), Some(Language::ENGLISH));
    for name in ["zh-TW", "zh-Hant-CN", "fr", "C", "", "../en"] {
        assert_eq!(Language::named(name), None, "{name}");
    }
}

#[test]
fn the_flag_comes_before_the_variable_and_that_before_the_system() {
    let (_folder, checkout) = translated();
    let learn = |words, variable, system| {
        let mut command = checkout.command(words);
        ran(command.env(LANGUAGE, variable).env("LANGUAGE", system))
    };
    let flagged = ["长大", "cargo learn start 1 --lang zh-CN"];
    learn("--lang zh-CN", "en", "en").says(0, &flagged);
    learn("--lang=en", "zh-CN", "zh_CN").lacks("长大");
    learn("", "zh-CN", "en").says(0, &["长大"]).lacks("--lang");
    learn("", "en", "zh_CN").says(0, &[]).lacks("长大");
    if cfg!(target_os = "linux") {
        learn("", "", "zh_CN.UTF-8").says(0, &["长大"]);
        learn("", "", "fr_FR").says(0, &["Title of chapter02"]);
    }

    learn("nonsense --lang zh-CN", "en", "en").says(2, &["错误：unknown command"]);
    let known = "`--lang en` (English), `--lang zh-CN` (简体中文)";
    learn("check --lang fr", "en", "en").says(2, &["--lang names `fr`", known]);
    learn("check", "中文", "en").says(2, &["FLEDGLING_LANG names `中文`", known]);
    learn("--lang en", "fr", "en").says(0, &[]);
    learn("check --lang", "en", "en").says(2, &["--lang needs a value", known]);
    learn("run -- --lang zh-CN", "en", "en").says(2, &["错误：--lang goes before `--`"]);
    learn("run --lang en -- --lang=zh", "en", "en").says(2, &["error: --lang goes before"]);
    learn("status", "en", "en").says(2, &["Plain `cargo learn` shows your progress"]);
}

#[test]
fn columns_line_up_and_links_go_to_a_translated_page() {
    let (_folder, checkout) = translated();
    let rows = [
        "  01  Title of chapter01     1 步\n",
        "  02  长大                   2 步\n",
    ];
    checkout.learn("--lang zh-CN").says(0, &rows);

    checkout.write("book/zh-CN/src/chapter02.md", "");
    let start = |words| checkout.learn(&format!("start {words}"));
    start("1 --lang zh-CN").says(0, &["book/src/chapter01.md"]);
    start("2 --lang zh-CN").says(0, &["book/zh-CN/src/chapter02.md", "2. 大不大"]);
    start("2").says(0, &["book/src/chapter02.md"]);
    checkout
        .learn("hint --lang zh-CN")
        .says(0, &["为什么是四倍？"]);
}

#[test]
fn a_starter_keeps_its_language_until_it_is_handed_out_again() {
    let (_folder, checkout) = translated();
    checkout.learn("start 2 --lang zh-CN").says(0, &[]);
    assert!(checkout.read(TWO).contains("// 第 1 步：写出四倍。\n"));

    let before = times(&checkout, "workshop/chapter02");
    let untouched = checkout.learn("");
    untouched.says(0, &["0 of 2 steps"]).lacks("changed");
    checkout
        .learn("start 2")
        .says(0, &[])
        .lacks("with your edits");
    assert_eq!(times(&checkout, "workshop/chapter02"), before);

    // An update, under the other language, brings new code and a new translation.
    checkout.answer(TWO, "quadruple", "n * 4 // 我的");
    checkout.replace("chapters/chapter02/src/lib.rs", "Growing.", "Growth.");
    checkout.replace(&chinese().catalogue_file("chapter02"), "判断大小", "够大吗");
    checkout.learn("").says(0, &["kept your edits"]);
    for text in ["n * 4 // 我的", "Growth.", "// 第 2 步：够大吗。"] {
        assert!(checkout.read(TWO).contains(text), "{}", checkout.read(TWO));
    }

    // Its translation is stale, so the new task is in English.
    checkout.replace("tests/steps/chapter02/steps.toml", "Write is_big", "Judge");
    checkout.learn("--lang zh-CN").says(0, &[]);
    assert!(checkout.read(TWO).contains("// 第 2 步：Judge."));

    checkout.learn("reset 2").says(0, &[]);
    assert!(checkout.read(TWO).contains("// Step 1: Write quadruple."));
    checkout.learn("reset 2 --lang zh-CN").says(0, &[]);
    assert!(checkout.read(TWO).contains("写出四倍"));
    checkout.learn("").says(0, &[]).lacks("changed");
}

#[test]
fn a_workshop_that_names_no_language_has_english_starters() {
    let (_folder, checkout) = translated();
    checkout.learn("start 2").says(0, &[]);
    assert_eq!(checkout.read("workshop/.fledgling/started/chapter02"), "");
    checkout.replace("chapters/chapter02/src/lib.rs", "Growing.", "Growth.");
    checkout.learn("start 2 --lang zh-CN").says(0, &["长大"]);
    let yours = checkout.read(TWO);
    assert!(yours.contains("Growth.") && yours.is_ascii(), "{yours}");
}

#[test]
#[ignore = "builds a workshop"]
fn a_change_of_language_changes_no_verdict_and_builds_nothing() {
    let (_turn, checkout) = begun();
    translate_all(&checkout);
    checkout.learn("reset 2 --lang zh-CN").says(0, &[]);
    checkout
        .learn("check")
        .says(1, &["Not started:", "Write quadruple."]);
    checkout
        .learn("check --lang zh-CN")
        .says(1, &["Not started:", "写出四倍。"]);

    checkout.answer(TWO, "quadruple", "4 * n");
    checkout.answer(TWO, "is_big", "n >= 100");
    let json = |words| serde_json::from_str::<Value>(&checkout.learn(words).1).unwrap();
    let mut english = json("check --json");
    let built = times(&checkout, "workshop/target/debug/deps");
    let said = ["  大于 100 才算大。\n", "  预期：    结果 = 否\n"];
    checkout.learn("check --lang zh-CN").says(1, &said);
    assert_eq!(english["verdict"], "wrong");
    english["rule"] = "大于 100 才算大。".into();
    (english["expected"], english["yours"]) = ("结果 = 否".into(), "结果 = 是".into());
    assert_eq!(json("check --json --lang zh-CN"), english);
    assert_eq!(times(&checkout, "workshop/target/debug/deps"), built);
    checkout
        .learn("")
        .says(0, &["1 of 2 steps"])
        .lacks("changed");

    translate(&checkout, "checks", &[("yes", "对"), ("no", "对")]);
    checkout
        .learn("check --lang zh-CN")
        .says(1, &["result = no", "result = yes"]);

    // The book's code stands in for a step that has only its Chinese comment.
    checkout.learn("start 1 --lang zh-CN").says(0, &[]);
    assert!(checkout.read(ONE).contains("第 1 步"));
    checkout.learn("new mine --from 1").says(0, &["stands in"]);
    assert!(checkout.read("workshop/mine/src/lib.rs").contains("n * 2"));
}

#[test]
fn gaps_are_listed_and_an_update_drops_no_translation() {
    let (_folder, checkout) = translated();
    let more = r#"fn more(n: i32) {
        phrase("tick {n} of {all}", &[&n]);
        format!("after tick {n}");
        format!("0x{n:02X}").expect("for a contributor");
        Table::new("Another rule.", &["pipes_created"], "top, speed");
    }"#;
    checkout.write("tests/chapter02/more.rs", more);
    let pairs = [
        ("An old rule.", "旧规则。"),
        ("tick {n} of {all}", "第 {n} 个 tick"),
        ("top, speed", "顶部和速度"),
    ];
    translate(&checkout, "chapter02", &[CHAPTER_TWO, &pairs].concat());

    let course = Course::at(&checkout.root).unwrap();
    let gaps = messages::update(&course, chinese(), "2").unwrap();
    let listed = String::from_iter(gaps.iter().map(|gap| format!("{gap}\n")));
    for text in [
        "chapter02.po: missing: Another rule.",
        "missing: Code of is_big.",
        "stale: An old rule.",
        "more.rs:2: `phrase` needs one value for each blank",
        "more.rs:3: use `phrase`",
        "must have the same {blanks}",
        "as many commas",
    ] {
        assert!(listed.contains(text), "no {text:?} in:\n{listed}");
    }
    for text in ["more.rs:4", "contributor", "pipes_created", "Write is_big"] {
        assert!(!listed.contains(text), "{text:?} in:\n{listed}");
    }
    let file = checkout.read(&chinese().catalogue_file("chapter02"));
    assert!(
        [CHAPTER_TWO, &pairs]
            .concat()
            .iter()
            .all(|it| file.contains(it.1))
    );

    let broken = file.replace("长大", "长\"大");
    checkout.write(&chinese().catalogue_file("chapter02"), &broken);
    let gaps = messages::update(&course, chinese(), "2").unwrap();
    assert!(gaps.iter().any(|it| it.text.contains("cannot be read")));
    assert_eq!(
        checkout.read(&chinese().catalogue_file("chapter02")),
        broken
    );
}
