//! What a learner finds in an old workshop, through the commands that the book gives.

use std::fs;

use fledgling_end_to_end::{Sandbox, games, json_lines};
use fledgling_learn::{Course, files_in, locate};

use crate::checkout::{Checkout, output};
use crate::table::Release;

const MARK: &str = "/* mine */ ";

pub fn edit_where_the_checkout_has_changed(checkout: &Checkout, release: &Release) {
    for (file, line) in release.changed_lines {
        checkout.edit(file, line, &format!("{MARK}{line}"));
    }
    for (file, old, new) in release.changed_types {
        checkout.edit(file, old, new);
    }
}

/// This comes before any check, which would work most of the progress out again.
pub fn has_its_progress(checkout: &Checkout, release: &Release) {
    let status = output(&mut checkout.learn(""), 0);
    let line_of = |name: &str| {
        let label = name.trim_start_matches("chapter");
        let is_its = |line: &&str| line.split_whitespace().next() == Some(label);
        let line = status.lines().find(is_its);
        line.unwrap_or_else(|| panic!("no line for {name} in:\n{status}"))
    };
    for name in release.passed {
        let mut words = line_of(name).split([' ', '(', ')']);
        assert!(words.any(|word| word == "done"), "{name}:\n{status}");
    }
    if let Some(game) = &release.own_game {
        assert!(status.contains(game.name), "{status}");
    }
    if let Some(chapter) = &release.unfinished {
        let steps = format!("{} of ", chapter.steps_passed);
        assert!(line_of(chapter.name).contains(&steps), "{status}");
        let hint = output(&mut checkout.learn(&format!("hint {}", chapter.name)), 0);
        let next = format!("Hint {} of ", chapter.hints_shown + 1);
        assert!(hint.contains(&next), "{hint}");
    }
    let verdict = checkout.learn("check --json").output().unwrap().stdout;
    let verdict = json_lines(str::from_utf8(&verdict).unwrap());
    assert_eq!(verdict[0]["name"], release.current);
}

pub fn has_every_edit(checkout: &Checkout, release: &Release) {
    let before = Sandbox::default();
    release.unpack("workshop", &before.path(""));
    let old = before.path("workshop");
    let both = |file: &str| {
        [
            checkout.read(file),
            before.read(&format!("workshop/{file}")),
        ]
    };
    let is_whole = |folder: &str| {
        let files = files_in(&old.join(folder)).unwrap();
        assert!(!files.is_empty(), "{folder}");
        for file in files.iter().map(|file| format!("{folder}/{file}")) {
            let [now, then] = [&checkout.workshop, &old].map(|it| fs::read(it.join(&file)).ok());
            assert!(now == then, "{file} has changed");
        }
    };

    let course = Course::at(&checkout.root).unwrap();
    for name in release.passed {
        let id = games().into_iter().find(|id| id.name() == *name).unwrap();
        if id.is_project() {
            is_whole(&format!("{name}/src"));
        }
        for function in course.chapter(id).unwrap().parts() {
            let file = format!("{name}/{}", function.file);
            let [now, then] = both(&file)
                .map(|source| source[locate(&source, &function.name).unwrap().body].to_string());
            assert_eq!(now, then, "{file}");
        }
    }
    if let Some(game) = &release.own_game {
        for folder in ["assets", "src", "tests"] {
            is_whole(&format!("{}/{folder}", game.name));
        }
    }
    for (file, edit) in release.edits {
        let [now, then] = both(file).map(|source| source.matches(edit).count());
        assert!(now == then && then > 0, "{file}");
    }
    for (file, _, new) in release.changed_types {
        let now = checkout.read(file);
        assert!(new.lines().all(|line| now.contains(line)), "{file}");
    }
    for (file, _) in release.changed_lines {
        assert!(checkout.read(file).contains(MARK), "{file}");
        let newer = checkout.workshop.join("newer").join(file);
        assert!(newer.is_file(), "no newer {file}");
    }
}

/// From inside, where its alias may name the place that the checkout had then.
pub fn has_the_same_verdicts(checkout: &Checkout, release: &Release) {
    let (folder, test) = release.own_test;
    let inside = checkout.workshop.join(folder);
    let status = i32::from(release.unfinished.is_some());
    let mut check = checkout.cargo(&inside, "learn check --all --json");
    let verdicts = json_lines(&output(&mut check, status));
    let (passed, others): (Vec<_>, Vec<_>) =
        verdicts.iter().partition(|it| it["verdict"] == "passed");
    let names = Vec::from_iter(passed.iter().map(|it| it["name"].as_str().unwrap()));
    assert_eq!(names, release.passed, "{others:#?}");
    if let Some(chapter) = &release.unfinished {
        assert_eq!(others.len(), 1, "{others:#?}");
        assert_eq!(others[0]["verdict"], "not_started");
        assert_eq!(others[0]["steps_passed"], chapter.steps_passed);
    }

    let tested = output(&mut checkout.cargo(&inside, "test"), 0);
    assert!(tested.contains(&format!("test {test} ... ok")), "{tested}");
}

/// Each chapter that is newer than the release builds on the workshop, and passes as it comes. So
/// does the reference of a project that the learner designs, which leans on those chapters the most.
/// Their maps and runs have the line endings that git gives them on Windows.
pub fn takes_what_came_later(checkout: &Checkout, release: &Release) {
    output(&mut checkout.learn("new later"), 0);
    let course = Course::at(&checkout.root).unwrap();
    let newest = release.passed[release.passed.len() - 1];
    let later = games().into_iter().skip_while(|id| id.name() != newest);
    for id in later.skip(1) {
        let (chapter, folder) = (
            course.chapter(id).unwrap(),
            checkout.workshop.join(id.name()),
        );
        if chapter.is_own_design {
            output(&mut checkout.learn(&format!("start {}", id.name())), 0);
            let mut solved = chapter.stage(chapter.steps.len()).unwrap();
            solved.remove("Cargo.toml");
            for (file, bytes) in solved {
                fs::create_dir_all(folder.join(&file).with_file_name("")).unwrap();
                fs::write(folder.join(file), bytes).unwrap();
            }
        } else if id.is_project() {
            continue;
        }
        let reference = chapter.reference().unwrap();
        for file in reference.keys().filter(|file| file.ends_with(".txt")) {
            let text = checkout.read(&format!("{}/{file}", id.name()));
            fs::write(folder.join(file), text.replace('\n', "\r\n")).unwrap();
        }
        let verdict = output(
            &mut checkout.learn(&format!("check {} --json", id.name())),
            0,
        );
        assert_eq!(json_lines(&verdict)[0]["verdict"], "passed", "{id}");
    }
}

/// The workshop's chapter 17 is as the release made it, and so is the file.
pub fn has_the_best_score_of_chapter_17(checkout: &Checkout) {
    let disk = &checkout.elsewhere;
    disk.write("scores/best-score.txt", "format 1\nbest 13\n");
    let mut run = checkout.learn("run 17 -- --headless --trace --ticks 0 --data-dir");
    let trace = json_lines(&output(run.arg(disk.path("scores")), 0));
    assert_eq!(trace[0]["values"]["best"], 13);
}
