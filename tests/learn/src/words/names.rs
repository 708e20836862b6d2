//! What chapters, projects and their steps are called, alone and in lists.

use crate::{Chapter, Id};

sentences! {
    and(others, last) = "{others} and {last}";
    comma() = ", ";
    several_chapters(numbers) = "chapters {numbers}";
    titled(name, title) = "{name}, {title}";
    about(subject, text) = "{subject}: {text}";
    title_and_verdict(title, verdict) = "{title}: {verdict}";
    after_a_label(label, text) = "{label} {text}";
    in_the_margin(label) = "{label}:";
    with_a_full_stop(text) = "{text}.";
}

sentences_by_kind! {
    numbered(number) {
        chapter: "chapter {number}",
        project: "project {number}",
    }
    numbered_at_the_start(number) {
        chapter: "Chapter {number}",
        project: "Project {number}",
    }
    one_step(number) {
        chapter: "step {number}",
        project: "milestone {number}",
    }
    several_steps(numbers) {
        chapter: "steps {numbers}",
        project: "milestones {numbers}",
    }
    the_whole() {
        chapter: "the whole chapter",
        project: "the whole project",
    }
}

/// `a, b, c`.
pub(crate) fn series(items: &[String]) -> String {
    items.join(&comma())
}

/// `chapter 08` or `project 2`.
pub(crate) fn name(id: Id) -> String {
    numbered(id, id.digits())
}

/// `Chapter 08` or `Project 2`.
pub(crate) fn name_at_the_start(id: Id) -> String {
    numbered_at_the_start(id, id.digits())
}

/// `chapter 01`, or `chapters 01, 05 and 08`.
pub(crate) fn names(ids: &[Id]) -> String {
    let short = |&id: &Id| match id {
        Id::Chapter(_) => id.digits(),
        Id::Project(_) => name(id),
    };
    match Vec::from_iter(ids.iter().map(short)).split_last() {
        Some((last, others @ [_, ..])) => several_chapters(and(series(others), last)),
        _ => String::from_iter(ids.iter().copied().map(name)),
    }
}

/// `step 1`, or `steps 1, 2 and 4`, from their indices.
pub(crate) fn steps(id: Id, indices: &[usize]) -> String {
    let numbers = Vec::from_iter(indices.iter().map(|index| (index + 1).to_string()));
    match numbers.split_last() {
        Some((last, others @ [_, ..])) => several_steps(id, and(series(others), last)),
        _ => one_step(id, numbers.concat()),
    }
}

/// `step 2, Two boxes`. After the last step comes the whole chapter.
pub(crate) fn step_title(chapter: &Chapter, index: usize) -> String {
    match chapter.steps.get(index) {
        Some(step) => titled(one_step(chapter.id, index + 1), chapter.tell(&step.title)),
        None => the_whole(chapter.id),
    }
}
