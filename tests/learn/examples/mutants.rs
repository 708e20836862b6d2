//! Runs cargo-mutants over the functions that learners write, each against its chapter's checks.
//!
//! `cargo run -p fledgling-learn --example mutants -- 08 12`. See `tests/steps/README.md`.

use std::ops::RangeInclusive;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use fledgling_learn::{
    ALL_STEPS, Chapter, Course, Files, Outcome, TIME_LIMIT, Trial, functions, locate,
};

const EQUIVALENTS: &str = "tests/steps/equivalent_mutants.toml";

/// How the names begin of a project's functions that hold no rule.
const LOOKS: [&str; 5] = ["burst", "draw", "fmt", "load", "main"];

/// A mutant, named without its line number so that the name outlives edits above it.
#[derive(PartialEq)]
struct Mutant {
    change: String,
    line: String,
}

#[derive(Default)]
struct Counts {
    caught: usize,
    equivalent: usize,
    unviable: usize,
    faults: usize,
}

fn main() -> Result<()> {
    let course = Course::find()?;
    let asked = env::args()
        .skip(1)
        .map(|name| course.id(&name))
        .collect::<Result<Vec<_>>>()?;
    let mut counts = Counts::default();
    for &id in if asked.is_empty() {
        &course.order
    } else {
        &asked
    } {
        try_chapter(&course, &course.chapter(id)?, &mut counts)?;
    }
    let Counts {
        caught,
        equivalent,
        unviable,
        faults,
    } = counts;
    println!(
        "\n{caught} caught, {equivalent} equivalent, {unviable} did not compile, {faults} to deal with"
    );
    ensure!(
        faults == 0,
        "add a check that catches each survivor, or list it in {EQUIVALENTS}"
    );
    Ok(())
}

fn try_chapter(course: &Course, chapter: &Chapter, counts: &mut Counts) -> Result<()> {
    println!("{}", chapter.name);
    if chapter.is_own_design {
        println!("  left out: its rules are the learner's, so most mutants are right answers");
        return Ok(());
    }
    let mut equivalents = equivalents(course, chapter)?;
    // With its anchors, so that line numbers are the reference's.
    let files = chapter.reference()?;
    let trial = Trial::new(course, chapter)?;
    trial.put(&files)?;
    let unchanged = trial.check(&trial.build(&[])?, ALL_STEPS)?;
    ensure!(
        matches!(unchanged, Outcome::Passed(_)),
        "{} fails with no mutant: {unchanged:?}",
        chapter.name
    );

    let mut steps = Vec::new();
    for function in chapter.parts() {
        steps.push((
            function.file.as_str(),
            locate(text(&files, &function.file)?, &function.name)?.lines,
        ));
    }
    if chapter.id.is_project() {
        // The learner writes all of it, but the checks leave its looks to them.
        let is_rule = |name: &str| {
            !LOOKS
                .iter()
                .any(|it| name.rsplit("::").next().unwrap_or(name).starts_with(it))
        };
        for file in files.keys().filter(|file| file.ends_with(".rs")) {
            let places = functions(text(&files, file)?)?.into_iter();
            steps.extend(
                places
                    .filter(|it| is_rule(&it.name))
                    .map(|it| (file.as_str(), it.lines)),
            );
        }
    }
    let output = course.root.join("target/mutants").join(&chapter.name);
    mutate(&trial, &steps, &output)?;

    // cargo-mutants lets a few kinds of mutant past its filter, so the results are filtered too.
    let read = |list: &str| {
        let mut mutants = Vec::new();
        for name in fs::read_to_string(output.join("mutants.out").join(list))?.lines() {
            let [path, line, _, change] = name.splitn(4, ':').collect::<Vec<_>>()[..] else {
                bail!("cannot read the mutant `{name}`");
            };
            let (path, line) = (path.replace('\\', "/"), line.parse::<usize>()?);
            let step = steps
                .iter()
                .find(|(file, lines)| path.ends_with(file) && lines.contains(&line));
            if let Some((file, _)) = step {
                let line = text(&files, file)?
                    .lines()
                    .nth(line - 1)
                    .unwrap_or_default();
                mutants.push((
                    name.to_string(),
                    Mutant {
                        change: change.trim().into(),
                        line: line.trim().into(),
                    },
                ));
            }
        }
        Ok(mutants)
    };
    // `cargo learn` stops an endless loop and fails it, so a timeout is a catch.
    let caught = read("caught.txt")?.len() + read("timeout.txt")?.len();
    ensure!(
        caught > 0,
        "no mutant of {} was caught: see {}",
        chapter.name,
        output.display()
    );
    counts.caught += caught;
    counts.unviable += read("unviable.txt")?.len();

    for (name, mutant) in read("missed.txt")? {
        if let Some(index) = equivalents.iter().position(|listed| *listed == mutant) {
            equivalents.remove(index);
            counts.equivalent += 1;
        } else {
            let [change, line] = [mutant.change, mutant.line].map(toml::Value::from);
            println!(
                "SURVIVED {name}\n[[{}]]\nchange = {change}\nline = {line}\nreason = \"\"\n",
                chapter.name
            );
            counts.faults += 1;
        }
    }
    for Mutant { change, line } in equivalents {
        println!("LISTED, BUT DID NOT SURVIVE: {change}, at `{line}`");
        counts.faults += 1;
    }
    Ok(())
}

/// Runs cargo-mutants on these lines of these files.
fn mutate(trial: &Trial, steps: &[(&str, RangeInclusive<usize>)], output: &Path) -> Result<()> {
    _ = fs::remove_dir_all(output);
    fs::create_dir_all(output)?;
    let mut command = trial.cargo_mutants();
    command
        .args([
            "--baseline=skip",
            "--timeout",
            &TIME_LIMIT.as_secs().to_string(),
            "--output",
        ])
        .arg(output);
    for (file, lines) in steps {
        let lines: Vec<String> = lines.clone().map(|line| line.to_string()).collect();
        command.args([
            "--file",
            &format!("**/{file}"),
            "--re",
            &format!("{file}:({}):", lines.join("|")),
        ]);
    }
    // 2 and 3 mean that there were survivors or timeouts.
    let status = command.status().context("cannot run cargo")?;
    let advice = "if it is missing: cargo install --locked cargo-mutants";
    ensure!(
        matches!(status.code(), Some(0 | 2 | 3)),
        "cargo mutants failed ({status}); {advice}"
    );
    Ok(())
}

fn equivalents(course: &Course, chapter: &Chapter) -> Result<Vec<Mutant>> {
    let all: toml::Table = fs::read_to_string(course.root.join(EQUIVALENTS))?
        .parse()
        .context(EQUIVALENTS)?;
    let mut mutants = Vec::new();
    for entry in all
        .get(&chapter.name)
        .and_then(toml::Value::as_array)
        .into_iter()
        .flatten()
    {
        let field = |key: &str| {
            let text = entry
                .get(key)
                .and_then(toml::Value::as_str)
                .filter(|text| !text.is_empty());
            text.map(String::from)
                .with_context(|| format!("in {EQUIVALENTS}, {entry} has no {key}"))
        };
        field("reason")?;
        mutants.push(Mutant {
            change: field("change")?,
            line: field("line")?,
        });
    }
    Ok(mutants)
}

fn text<'a>(files: &'a Files, name: &str) -> Result<&'a str> {
    Ok(str::from_utf8(
        files
            .get(name)
            .with_context(|| format!("there is no {name}"))?,
    )?)
}
