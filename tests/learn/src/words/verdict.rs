//! A verdict: what `check` and `watch` say of the learner's copy.

use crate::check::{ArtFault, Crash, Label};

// Headlines. Each is a word in colour, and then what it is about.
sentences! {
    checking(title, folder) = "{title}: checking your copy in {folder}";
    passed() = "Passed:";
    not_started() = "Not started:";
    does_not_compile() = "Does not compile:";
    wrong_art() = "Wrong art:";
    wrong_because_of(chapters) = "Wrong because of your {chapters}:";
    panicked() = "Panicked:";
    too_slow() = "Too slow:";
    could_not_check() = "Could not check";

    the_rest_of(step) = "the rest of {step}";
    in_your(chapters) = "in your {chapters}";
    your(chapter) = "your {chapter}";
    which_this_runs_on(package) = "{package}, which this one runs on";
    checks_need_a_name() = "the checks need a name or a signature that your copy has changed";
}

sentences_by_kind! {
    // There is no telling a milestone that is wrong from one that is not begun.
    wrong() {
        chapter: "Wrong:",
        project: "Not yet:",
    }
    everything() {
        chapter: "every step, and the whole chapter playing.",
        project: "every milestone, and the whole project playing.",
    }
    the_whole_playing() {
        chapter: "The whole chapter playing",
        project: "The whole project playing",
    }
    section(link, number, title) {
        chapter: "{link} (Step {number}: {title})",
        project: "{link} (Milestone {number}: {title})",
    }
}

// What follows a headline.
sentences! {
    step_is_done() = "ok";
    art_of_another_size(file, size, needed) = "{file} is {size} pixels, and must be {needed}";
    art_is_no_png(file, needed) = "{file} is not a PNG file, and must be one of {needed} pixels";
    art_size_matters() = "The game's rules rely on the size. Any picture of that size will do.";
    look_outside_the_steps() = "Each step passes by itself, so look for a change outside the steps.";
    mend_the_earlier_chapter(chapter) =
        "This check passes on the reference's {chapter}, so mend yours first.";
    mend_the_earlier_chapters(chapters) = "This check passes on the reference's {chapters}. \
        Each of yours makes it or another check fail, so mend them first.";
    check_was_stopped(test, seconds) = "The check `{test}` was stopped after {seconds} s. \
        Look for a loop that never ends, or that covers far more than it needs to.";
    stack_overflowed() = "The stack overflowed. Does a function call itself without end?";
    out_of_memory() = "It asked for over 1 GB of memory. Does a loop add items without end?";
    ended_early(status) = "The program ended before the check did ({status}).";
    file_not_written(cause) = "could not be written: {cause}";
    save_as_utf8(file) = "Rust reads only UTF-8 text. Open {file} in your editor, and save it \
        with the encoding UTF-8.";
    more_from_rustc(package, folder) =
        "rustc has more to say. For all of it, run `cargo test -p {package}` in {folder}";
    more_warnings(count) = "and {count} more";
    runs_on_unfinished(chapters, command) = "it runs on your unfinished {chapters}: {command}";
    earlier_one_fails(chapter, command) = "your {chapter} does not pass: {command}";
    earlier_ones_fail(chapters, command) = "your {chapters} do not pass: {command}";
    came_solved(command) = "This chapter came solved. To write it: {command}";
    came_solved_and_changed(command) =
        "This chapter came solved, and you have changed it. To write it: {command}";
    a_game_of_your_own(command) = "a game of your own: {command}";
    beside(yours, reference) = "{yours}, beside {reference}";
    place_is_not_started(place) = "{place} (not started)";
    place_is_changed(place) = "{place} (changed)";
}

// The labels in the margin. Each has room for nine letters.
sentences! {
    label_also() = "also";
    label_at() = "at";
    label_before() = "before";
    label_book() = "book";
    label_but() = "but";
    label_check() = "check";
    label_code() = "code";
    label_crashed() = "crashed";
    label_drawn() = "drawn";
    label_expected() = "expected";
    label_failed() = "failed";
    label_file() = "a file";
    label_first_at() = "first at";
    label_input() = "input";
    label_next() = "next";
    label_not_sure() = "not sure";
    label_panicked() = "panicked";
    label_picture() = "picture";
    label_play() = "play";
    label_printed() = "printed";
    label_replay() = "replay";
    label_sounds() = "sounds";
    label_stuck() = "stuck";
    label_warning() = "warning";
    label_yours() = "yours";
}

// `check --all`, and `watch`.
sentences! {
    passed_so_many(passed, started) = "Passed: {passed} of {started}.";
    first_that_fails(command) = "For the first that does not: {command}";
    for_the_rest(command) = "For the rest: {command}";
    waiting_for_a_save() = "Waiting for a save.";
    key_next() = "next";
    key_hint() = "hint";
    key_solution() = "solution";
    key_run() = "run";
    key_check() = "check";
    key_quit() = "quit";
}

// Why there is no verdict.
sentences! {
    not_in_the_workshop(package, error) =
        "{package} does not compile, and is not part of the workshop:\n{error}";
    checks_are_not_whole(chapter, fault, cure) =
        "the checks of {chapter} are not whole: {fault}.\nTo put them back, {cure}";
    restore_with_git() = "run this in the checkout: git restore tests";
    download_again() = "download Fledgling again, and move your workshop folder into the new copy.";
    step_has_no_tests(step) = "`mod {step}` has no tests";
    snapshot_has_no_test(snapshot) = "no test uses {snapshot}";
    test_skips_its_snapshot(test, snapshot) = "`{test}` does not use {snapshot}";
    a_pass_needs_git() = "the checks pass, but that counts only if git finds them unedited. \
        Install git, or put it on your PATH";
    git_failed(status, complaint) = "the checks pass, but that counts only if git finds them \
        unedited, and git failed ({status}):\n{complaint}";
    checks_are_edited(files) = "the checks pass, but they have been edited, so that does not count.\n\
        To put them back, run this in the checkout: git checkout HEAD -- {files}";
}

pub(crate) fn label(label: Label) -> String {
    match label {
        Label::Input => label_input(),
        Label::FirstAt => label_first_at(),
        Label::Before => label_before(),
        Label::Expected => label_expected(),
        Label::Yours => label_yours(),
        Label::Drawn => label_drawn(),
        Label::Picture => label_picture(),
        Label::Sounds => label_sounds(),
        Label::Script => label_replay(),
        Label::Unsaved => label_file(),
        Label::Panicked => label_panicked(),
        Label::Failed => label_failed(),
        Label::At => label_at(),
    }
}

pub(crate) fn crash(crash: Crash) -> String {
    match crash {
        Crash::StackOverflow => stack_overflowed(),
        Crash::OutOfMemory => out_of_memory(),
        Crash::Ended(status) => ended_early(status),
    }
}

pub(crate) fn art_fault(file: &str, fault: &ArtFault) -> String {
    let size = |(width, height)| format!("{width} x {height}");
    match fault.size {
        Some(yours) => art_of_another_size(file, size(yours), size(fault.needed)),
        None => art_is_no_png(file, size(fault.needed)),
    }
}
