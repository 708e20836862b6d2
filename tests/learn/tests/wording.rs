//! What a verdict says of a sample answer can be read, and gives only advice that fits it.

use anyhow::{Result, bail};
use fledgling_learn::{Course, Failure, Label, Outcome, Trial};

/// The failure of each wrong answer of a chapter, tried in turn.
fn failures(number: u32, answers: &[&str]) -> Result<Vec<Failure>> {
    let course = Course::find()?;
    let chapter = course.chapter(number)?;
    let trial = Trial::new(&course, &chapter)?;
    let fail = |answer: &&str| {
        let mut files = chapter.stage(chapter.steps.len())?;
        chapter.apply_answer(&mut files, &format!("{answer}.rs"))?;
        trial.put(&files)?;
        match trial.check(&trial.build(&[])?, 0..chapter.steps.len())? {
            Outcome::Failed(failure) => Ok(failure),
            _ => bail!("{answer} does not fail a check"),
        }
    };
    answers.iter().map(fail).collect()
}

fn a_tone_is_told_only_of_its_own_mistake() -> Result<()> {
    let (grows, resets) = ("an f32 that grows", "second cycle at phase 0");
    let cases = [
        ("tone.wrong.never_wraps", vec![grows]),
        ("tone.wrong.back_to_zero", vec![resets]),
        ("tone.wrong.each_tick_afresh", vec![]),
        ("tone.wrong.moves_first", vec![]),
    ];
    let failures = failures(18, &cases.each_ref().map(|case| case.0))?;
    for ((answer, fitting), failure) in cases.iter().zip(failures) {
        let mut given = vec![grows, resets];
        given.retain(|advice| failure.rule.contains(advice));
        assert_eq!(&given, fitting, "{answer}: {}", failure.rule);
    }
    Ok(())
}

fn a_contact_is_shown_part_by_part_and_no_contact_as_none() -> Result<()> {
    let failure = &failures(20, &["contact.wrong.not_at_the_end"])?[0];
    for (label, text) in [
        (Label::Expected, "time = 1, normal = (-1,0)"),
        (Label::Yours, "none"),
    ] {
        let detail = (label, text.to_string());
        assert!(failure.details.contains(&detail), "{:?}", failure.details);
    }
    Ok(())
}

// One test, since two trials at once would each build every library.
#[test]
#[ignore = "builds a chapter for each answer"]
fn verdicts_say_what_fits() -> Result<()> {
    a_tone_is_told_only_of_its_own_mistake()?;
    a_contact_is_shown_part_by_part_and_no_contact_as_none()
}
