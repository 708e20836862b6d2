//! A project's verdict has a replay that opens on the tick which the verdict names.

use std::process::Command;

use anyhow::{Result, bail};
use fledgling_learn::{ALL_STEPS, Course, Kind, Label, Outcome, Trial};
use serde_json::Value;

/// The last goes wrong on the tick on which its game has asked for a restart.
const ANSWERS: [(&str, &str); 5] = [
    ("project1", "catch.wrong.moves_first.toml"),
    ("project1", "catch.wrong.sky_panics.toml"),
    ("project2", "crash.wrong.falls_on.toml"),
    ("project3", "send.wrong.only_after_a_death.toml"),
    ("project3", "send.wrong.restarts_itself.toml"),
];

#[test]
#[ignore = "builds each project"]
fn a_replay_opens_on_the_tick_that_differs_or_just_before_a_panic() -> Result<()> {
    let course = Course::find()?;
    for (project, answer) in ANSWERS {
        let chapter = course.chapter(course.id(project)?)?;
        let trial = Trial::new(&course, &chapter)?;
        let mut files = chapter.stage(chapter.steps.len())?;
        chapter.apply_answer(&mut files, answer)?;
        trial.put(&files)?;
        let build = trial.build(&["--bins"])?;
        let Outcome::Failed(failure) = trial.check(&build, ALL_STEPS)? else {
            bail!("{answer} does not fail");
        };
        let detail = |label| &failure.details.iter().find(|it| it.0 == label).unwrap().1;
        let opens_at = failure.opens_at.unwrap();
        let named = opens_at + u64::from(failure.kind == Kind::Panicked);
        assert_eq!(*detail(Label::FirstAt), format!("tick {named}"), "{answer}");

        let trace = |flag: &str| -> Result<Vec<Value>> {
            let mut game = Command::new(build.program(project)?);
            game.args(["--headless", "--trace", "--script", detail(Label::Script)]);
            let output = game.args([flag, &opens_at.to_string()]).output()?;
            assert!(output.status.success(), "{answer}: {output:?}");
            let lines = str::from_utf8(&output.stdout)?.lines();
            Ok(lines.map(serde_json::from_str).collect::<Result<_, _>>()?)
        };
        let (sought, played) = (trace("--seek")?, trace("--ticks")?);
        assert_eq!(sought[0]["tick"], opens_at, "{answer}");
        assert_eq!(sought, played[played.len() - 1..], "{answer}");
    }
    Ok(())
}
