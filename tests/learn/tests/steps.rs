//! The step files are complete, and agree with the chapters and their checks. Nothing is built.

use std::fs;

use anyhow::{Result, ensure};
use fledgling_learn::{Chapter, Course, GAME, Id, tests_in};

/// Runs `test` on every chapter, and reports all that fail.
fn each_chapter(test: impl Fn(&Chapter) -> Result<()>) {
    let course = Course::find().unwrap();
    let mut faults = Vec::new();
    for &id in &course.order {
        if let Err(fault) = course.chapter(id).and_then(|chapter| test(&chapter)) {
            faults.push(format!("{id}: {fault:#}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn tests_of(chapter: &Chapter) -> Result<Vec<String>> {
    let tests = tests_in(&fs::read_to_string(chapter.tests_file())?)?;
    Ok(tests.into_iter().map(|test| test.name).collect())
}

#[test]
fn every_chapter_has_steps() {
    let course = Course::find().unwrap();
    for entry in fs::read_dir(course.root.join("chapters")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if Id::parse(&name).is_some() {
            assert!(course.id(&name).is_ok(), "{name} has no steps.toml");
        }
    }
}

#[test]
fn every_step_has_three_hints_and_the_first_is_a_question() {
    each_chapter(|chapter| {
        for step in &chapter.steps {
            ensure!(step.hints.len() == 3, "`{}` needs three hints", step.name);
            ensure!(
                step.hints[0].contains('?'),
                "the first hint of `{}` asks nothing",
                step.name
            );
        }
        Ok(())
    });
}

#[test]
fn every_step_undoes_functions_of_its_own() {
    each_chapter(|chapter| {
        let mut seen = Vec::new();
        for function in chapter.parts() {
            let (name, key) = (&function.name, (&function.file, &function.name));
            ensure!(!seen.contains(&key), "`{name}` is listed twice");
            ensure!(!function.task.is_empty(), "`{name}` has no task");
            ensure!(
                !function.starter.contains("todo!"),
                "the starter of `{name}` would panic"
            );
            seen.push(key);
        }
        for (name, bytes) in chapter
            .stage(0)?
            .iter()
            .filter(|(name, _)| name.ends_with(".rs"))
        {
            let source = str::from_utf8(bytes)?;
            ensure!(
                syn::parse_file(source).is_ok(),
                "the starter's {name} does not parse"
            );
            ensure!(
                !source.contains("// ANCHOR"),
                "the starter's {name} has an anchor"
            );
        }
        Ok(())
    });
}

#[test]
fn every_step_has_a_wrong_answer_and_a_right_one() {
    each_chapter(|chapter| {
        let solved = chapter.stage(chapter.steps.len())?;
        let mut known = vec!["steps.toml".to_string()];
        if chapter.id.is_project() {
            known.extend(["solutions", "stages", "starter"].map(String::from));
        }
        for step in &chapter.steps {
            for kind in ["wrong", "right"] {
                let answers = chapter.answers(step, kind)?;
                let least = 1 + usize::from(chapter.id.is_project() && kind == "wrong");
                ensure!(
                    answers.len() >= least,
                    "`{}` needs {least} {kind} answers",
                    step.name
                );
                for answer in &answers {
                    let mut files = solved.clone();
                    chapter.apply_answer(&mut files, answer)?;
                    ensure!(files != solved, "{answer} is the reference over again");
                }
                known.extend(answers);
            }
        }
        for entry in fs::read_dir(chapter.steps_folder())? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            ensure!(
                known.contains(&name) || name.starts_with('.'),
                "nothing uses {name}"
            );
        }
        Ok(())
    });
}

#[test]
fn every_project_begins_nearly_empty() {
    each_chapter(|project| {
        let starter = project.stage(0)?;
        let code = starter.iter().filter(|(name, _)| name.ends_with(".rs"));
        let lines: usize = code
            .map(|(_, code)| String::from_utf8_lossy(code).lines().count())
            .sum();
        ensure!(
            !project.id.is_project() || lines <= 25,
            "its starter has {lines} lines"
        );
        Ok(())
    });
}

#[test]
fn all_fixed_art_is_there() {
    each_chapter(|chapter| {
        for name in &chapter.fixed_art {
            ensure!(
                chapter.reference()?.contains_key(name),
                "there is no {name}"
            );
        }
        Ok(())
    });
}

#[test]
fn every_step_has_checks_and_every_check_has_a_step() {
    each_chapter(|chapter| {
        let tests = tests_of(chapter)?;
        let modules = chapter
            .steps
            .iter()
            .map(|step| step.name.as_str())
            .chain([GAME]);
        let modules: Vec<String> = modules.map(|name| format!("{name}::")).collect();
        for module in &modules {
            ensure!(
                tests.iter().any(|test| test.starts_with(module)),
                "no test is in {module}"
            );
        }
        for test in &tests {
            ensure!(
                modules.iter().any(|module| test.starts_with(module)),
                "`{test}` is in no step"
            );
        }
        Ok(())
    });
}

#[test]
fn every_snapshot_belongs_to_a_check() {
    each_chapter(|chapter| {
        let (tests, snapshots) = (tests_of(chapter)?, chapter.snapshots()?);
        let has_its_own = chapter.reference()?.contains_key("snapshots/measured.snap");
        ensure!(
            has_its_own == chapter.is_own_design,
            "a reference has measurements if, and only if, the learner designs it"
        );
        ensure!(has_its_own || !snapshots.is_empty(), "it has no snapshot");
        for snapshot in snapshots {
            ensure!(
                tests.contains(&chapter.test_of(&snapshot)),
                "no test uses {snapshot}"
            );
        }
        Ok(())
    });
}
