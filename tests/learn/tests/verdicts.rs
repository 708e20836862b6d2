//! Every step's checks give the right verdict on its starter, its solution and its sample answers.
//!
//! `CHAPTERS=08,09` and `STEPS=overlaps` choose what to run. See `tests/steps/README.md`.
//! `SHOW_IN=zh-CN` prints the verdicts in that language, and then reads no answer's `says`.

use std::ops::Range;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use fledgling_learn::messages::Listed;
use fledgling_learn::{ALL_STEPS, Build, Chapter, Course, Kind, Language, Outcome, Trial};

/// Flaps through several pairs of pipes, clicks once, then falls.
const HEADLESS: &[&str] = &[
    "--headless",
    "--ticks",
    "400",
    "--press",
    "20,58,96@200:300,134,172,210",
];

#[test]
#[ignore = "builds every chapter many times"]
fn every_step_gets_the_right_verdicts() -> Result<()> {
    let course = Course::find()?;
    let ids = match env::var("CHAPTERS") {
        Ok(list) => list
            .split(',')
            .map(|name| course.id(name.trim()))
            .collect::<Result<_>>()?,
        Err(_) => course.order.clone(),
    };
    let (mut tried, mut faults) = (0, Vec::new());
    for id in ids {
        let chapter = course.chapter(id)?;
        let mut note = |what: &str, result: Result<String>| {
            tried += 1;
            match result {
                Ok(verdict) => println!("ok     {} {what}: {verdict}", chapter.name),
                Err(fault) => {
                    println!("FAULT  {} {what}: {fault:#}", chapter.name);
                    faults.push(format!("{} {what}", chapter.name));
                }
            }
        };
        let mut trial = Trial::new(&course, &chapter)?;
        trial.is_for_translation = true;
        let judge = Judge {
            trial,
            listed: Listed::of(&chapter)?,
            chapter: &chapter,
        };
        try_chapter(&chapter, &judge, &mut note)?;
    }
    println!("{tried} versions tried");
    ensure!(tried > 0, "nothing was chosen");
    ensure!(faults.is_empty(), "wrong verdicts:\n{}", faults.join("\n"));
    Ok(())
}

struct Judge<'a> {
    chapter: &'a Chapter,
    trial: Trial<'a>,
    listed: Listed,
}

impl Judge<'_> {
    /// Runs the checks, and requires that translators are given every word of what they say.
    fn check(&self, build: &Build, steps: Range<usize>) -> Result<Outcome> {
        let mut outcome = self.trial.check(build, steps)?;
        let strays = self.listed.strays(&outcome);
        ensure!(
            strays.is_empty(),
            "no translator is given {strays:?}. Make it with `phrase` or `joined`"
        );
        if let Some(language) = shown_in() {
            outcome.translate(self.chapter, language);
        }
        Ok(outcome)
    }
}

fn shown_in() -> Option<Language> {
    let tag = env::var("SHOW_IN").ok()?;
    Some(Language::named(&tag).expect("SHOW_IN names no language"))
}

fn try_chapter(
    chapter: &Chapter,
    judge: &Judge,
    note: &mut dyn FnMut(&str, Result<String>),
) -> Result<()> {
    let trial = &judge.trial;
    let chosen = env::var("STEPS").ok();
    let is_chosen = |index: usize| {
        let name = chapter.steps.get(index).map(|step| &step.name);
        chosen.as_ref().is_none_or(|list| {
            list.split(',')
                .any(|one| name.is_some_and(|name| name == one))
        })
    };
    // A stage is both the solution of one step and the starter of the next.
    for done in 0..=chapter.steps.len() {
        if is_chosen(done) || done > 0 && is_chosen(done - 1) {
            let name = chapter
                .steps
                .get(done)
                .map_or("solved".into(), |step| format!("before {}", step.name));
            note(&name, try_stage(chapter, judge, done));
        }
    }
    for (index, step) in chapter
        .steps
        .iter()
        .enumerate()
        .filter(|(index, _)| is_chosen(*index))
    {
        for answer in chapter.answers(step, "wrong")? {
            let verdict = build_answer(chapter, trial, &answer)
                .and_then(|build| must_fail(judge.check(&build, 0..index + 1)?, index));
            note(
                &answer,
                verdict.and_then(|it| must_say(chapter, &answer, it)),
            );
        }
        for answer in chapter.answers(step, "right")? {
            let verdict = build_answer(chapter, trial, &answer)
                .and_then(|build| must_pass(judge.check(&build, ALL_STEPS)?));
            note(
                &answer,
                verdict.and_then(|it| must_say(chapter, &answer, it)),
            );
        }
    }
    for (name, files) in chapter.solutions()? {
        trial.put(&files)?;
        let outcome = judge.check(&trial.build(&["--bins"])?, ALL_STEPS);
        note(&format!("solutions/{name}"), outcome.and_then(must_pass));
    }
    Ok(())
}

fn try_stage(chapter: &Chapter, judge: &Judge, done: usize) -> Result<String> {
    let trial = &judge.trial;
    trial.put(&chapter.stage(done)?)?;
    if done == chapter.steps.len() {
        return must_pass(judge.check(&trial.build(&[])?, ALL_STEPS)?);
    }
    let build = trial.build(&["--bins"])?;
    if let Some(complaint) = build.errors.first().or(build.warnings.first()) {
        bail!("the starter does not compile cleanly:\n{}", complaint.text);
    }
    // A screenshot makes sure that the game draws as well as ticks.
    let flags = [HEADLESS, &["--screenshot", "../../starter.png"]].concat();
    trial.play(build.program(&chapter.name)?, &flags)?;
    must_fail(judge.check(&build, 0..done + 1)?, done)
}

fn build_answer(chapter: &Chapter, trial: &Trial, answer: &str) -> Result<Build> {
    let mut files = chapter.stage(chapter.steps.len())?;
    chapter.apply_answer(&mut files, answer)?;
    trial.put(&files)?;
    trial.build(&[])
}

/// A project's sample answer may list, in `says`, texts that its verdict must hold.
fn must_say(chapter: &Chapter, answer: &str, verdict: String) -> Result<String> {
    if answer.ends_with(".toml") && shown_in().is_none() {
        let table: toml::Table =
            fs::read_to_string(chapter.steps_folder().join(answer))?.parse()?;
        let says = table.get("says").cloned();
        for text in says.map_or(Ok(Vec::<String>::new()), |it| it.try_into())? {
            ensure!(
                verdict.contains(&text),
                "should say {text:?}, but {verdict}"
            );
        }
    }
    Ok(verdict)
}

fn must_pass(outcome: Outcome) -> Result<String> {
    ensure!(
        matches!(outcome, Outcome::Passed(_)),
        "should pass, but {}",
        describe(&outcome)
    );
    Ok(describe(&outcome))
}

fn must_fail(outcome: Outcome, step: usize) -> Result<String> {
    let as_it_should = matches!(&outcome, Outcome::Failed(failure) if failure.step == step);
    ensure!(
        as_it_should,
        "should fail step {}, but {}",
        step + 1,
        describe(&outcome)
    );
    Ok(describe(&outcome))
}

fn describe(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Passed(review) => {
            let doubts = review.unjudged.iter();
            let doubts = doubts.map(|sentence| format!("\n         unjudged  {sentence}"));
            let rows = review.measurements().unwrap_or_default().lines();
            let rows = rows.map(|row| format!("\n         measured  {row}"));
            format!("passes{}", doubts.chain(rows).collect::<String>())
        }
        Outcome::DoesNotCompile(errors) => format!("does not compile:\n{}", errors[0].text),
        Outcome::Failed(failure) => {
            let how = match failure.kind {
                Kind::Wrong => "fails",
                Kind::Panicked => "panics in",
                Kind::Crashed(_) => "crashes in",
                Kind::TooSlow => "is too slow in",
            };
            let details = failure.details.iter().map(|(label, text)| {
                format!(
                    "\n         {:<10}{}",
                    format!("{label:?}"),
                    text.replace('\n', &format!("\n{:19}", ""))
                )
            });
            format!(
                "{how} {}: {}{}",
                failure.test,
                failure.rule,
                details.collect::<String>()
            )
        }
    }
}
