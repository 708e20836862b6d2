//! What `keep` says, and the files that it writes.

use std::time::Duration;

sentences! {
    name_the_test(command) = "give the test a name, as in: {command}";
    name_the_game_and_the_test(command) = "say which game, and give the test a name, as in: {command}";
    name_is_one_word() = "the name of a test or a run is one word, such as level_2";
    not_a_tests_name(name, longest) = "`{name}` cannot be a test's name. Begin with a letter, and \
        use at most {longest} English letters, digits and underscores, as in: level_2";
    tests_name_is_reserved(name) = "`{name}` is reserved. Add a word to it, as in: {name}_run";
    tests_name_is_taken(name, file) = "the name `{name}` is taken by {file}\n\
        `keep` overwrites nothing, so choose another. To replace a kept run, first delete its \
        files in tests, tests/scripts and tests/snapshots.";
    keep_is_for_your_own_game(chapter, command) = "`keep` is for a game of your own, and {chapter} \
        has its checks already.\nTo make a game of it: {command}";
    no_run_yet(game, run, watch) = "{game} has no run to keep yet. Play it first: {run}, or {watch}\n\
        A run of an example, or of `run --web`, is not recorded.";
    last_run_is_damaged() = "the record of the last run is damaged. Play the game again.";
    keep_needs_insta(manifest) = "a kept test needs insta. In {manifest}, add this line under \
        [dev-dependencies], and that heading too if it is not there:\n\n  insta.workspace = true\n\n\
        Then keep the run again. You need not play it again.";
    code_has_changed_since_the_run() = "the code has changed since this run was played. The test \
        plays the same input\nunder today's code, so its snapshot may not be what you saw.";
    kept_test_does_not_compile(library, error) = "nothing is kept, since the test does not compile. \
        It needs `pub fn app() -> App` in {library}\n{error}";
    replay_fails(output) = "nothing is kept, since the run fails when it is replayed:\n\n{output}\n\n\
        Mend that, and keep the run again. You need not play it again.";
    replay_ends_the_program(status) = "nothing is kept, since the game ends its program during the \
        replay ({status}).\nA test cannot go on after `std::process::exit`, or a crash.";
    replay_never_ends(seconds) = "nothing is kept, since the run's replay was stopped after \
        {seconds} s.\nLook for an endless loop. If it only needs longer, give --time-limit.";
    replays_differ() = "nothing is kept, since the same code and input gave another run.\n\
        A game must depend only on its seed and its input. The usual causes are:\n  \
        a clock, such as Instant::now(): count ticks\n  \
        a generator with no seed, such as rand::rng(): seed one from setup.seed\n  \
        the order of a HashMap or a HashSet: use a BTreeMap, a BTreeSet or a Vec";
    run_needs_the_stand_ins(chapters, command) = "nothing is kept, since the test would fail. The run \
        needs the book's code for your unfinished {chapters},\n\
        and `cargo test` uses yours. Finish that, and keep the run again: {command}";

    kept_as(test, ticks, when) = "Kept as the test {test}: the run to tick {ticks}, played {when}.";
    just_now() = "just now";
    minutes_ago(count) = "{count} minutes ago";
    hours_ago(count) = "{count} hours ago";
    days_ago(count) = "{count} days ago";
    after_keeping(test, script, snapshot, folder, replay) =
        "The test fails if any of that changes. It sees only what `inspect` reports.\n\n\
        Wrote:  {test}\n        \
                {script}\n        \
                {snapshot}\n\
        Test:   cargo test, in {folder}\n\
        Replay: {replay}";
}

files! {
    kept_script(test, game, ticks, script) = "\
# What the player does in the test {test}. To watch it:
# cargo learn run {game} -- --script FILE --ticks {ticks}
{script}";

    kept_test(test, library, ticks) = "\
//! A run that was played once, and kept by `cargo learn keep`.

use platform::{{Result, Script}};

const TICKS: u64 = {ticks};

#[test]
fn {test}() -> Result<()> {{
    let script = Script::parse(include_bytes!(\"scripts/{test}.txt\"))?;
    let summary = platform::summary({library}::app(), script, TICKS)?;
    // After a change that you meant, `cargo insta review` takes the new summary.
    insta::assert_snapshot!(\"summary\", summary);
    Ok(())
}}
";
}

/// How long ago, roughly.
pub(crate) fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0..2 => just_now(),
        minutes @ 2..120 => minutes_ago(minutes),
        minutes @ 120..2880 => hours_ago(minutes / 60),
        minutes => days_ago(minutes / 1440),
    }
}
