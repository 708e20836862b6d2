//! What is said of a project that the learner designs: its measurements, and its kept runs.

sentences! {
    measured_for_the_first_time() = "Your game measures:";
    measured_as_accepted() = "Your game measures what you accepted:";
    measured_differently() = "Your game has changed since you accepted it:";
    not_measured() = "not measured";
    how_to_accept(command) = "If that is what you meant: {command}";
    key_accept() = "accept";
    key_keep_the_run() = "keep";
    accepted(file) = "Accepted, in {file}";
    already_accepted(file) = "Already accepted, in {file}";
    how_to_measure_again(command) = "If the game has changed since, measure it again: {command}";
    nothing_to_accept(project, command) = "{project} has no new measurements to accept. \
        To measure it: {command}";
    accept_is_for_your_own_design(chapter) = "the snapshots of {chapter} state its rules, so there \
        is nothing to accept.\nOnly a project that you design has a snapshot of your own.";
    unreadable_snapshot(file) = "{file} is not a snapshot. Accepting replaces it.";

    name_the_project_or_the_game(project, for_it, for_a_game) = "say whose run to keep.\n\
        For {project}: {for_it}\nFor a game of your own: {for_a_game}";
    not_a_runs_name(name, longest) = "`{name}` cannot be a run's name. Begin with a letter, and \
        use at most {longest} English letters, digits and underscores, as in: level_2";
    run_is_too_long(ticks, most) = "nothing is kept, since the run has {ticks} ticks, and the checks \
        replay at most {most}.\nStart afresh, and play it again.";
    code_has_changed_since_this_run() = "the code has changed since this run was played. The checks \
        play the same input\nunder today's code, so it may not end as you saw it.";
    run_is_kept(file, ticks, when) = "Kept as {file}: the run to tick {ticks}, played {when}.";
    replaced_run_is_in(folder) = "The run that had that name is backed up in {folder}";
    events_of_the_run() = "Its events, by tick:";
    many_ticks(first, last, count) = "{first}, ... {last} ({count} times)";
    run_has_no_events() = "The game sends no event in this run. Did it end before what you wanted to show?";
    kept_run_does_not_replay() = "The game fails or hangs before the end of this run. Replay it to see where.";
    after_keeping_a_run(replay, check) = "Replay: {replay}\nCheck:  {check}";
    open_the_game_to_keep_a_run() = "nothing has been played yet. Press r to open the game.";
}

files! {
    kept_run(project, ticks, script) = "\
# A run that the checks replay. To watch it:
# cargo learn run {project} -- --script FILE --ticks {ticks}
{script}";
}
