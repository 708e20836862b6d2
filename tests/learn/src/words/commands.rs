//! What the commands say, but for verdicts and exports.

// Plain `cargo learn`.
sentences! {
    your_workshop_is_in(folder) = "Your workshop is in {folder}";
    welcome() = "You write each chapter's key functions, in a workshop of your own.";
    your_own_games(games) = "Your own games: {games}";
    do_next(command) = "Next: {command}   (every command: cargo learn --help)";
    unfinished_too(chapter, command) = "{chapter} is unfinished too: {command}";
    standing_came_solved() = "came solved";
    standing_done() = "done";
    standing_does_not_compile() = "does not compile";
    standing_wrong_art() = "art of the wrong size";
    standing_blamed(chapters) = "failing because of your {chapters}";
    standing_changed(before) = "changed ({before})";
    standing_changed_and_passes() = "changed, and passes";
    standing_changed_since(before) = "changed since its last check ({before})";
    standing_not_checked_since() = "changed, and not checked since";
    standing_not_checked_yet() = "changed, and not checked yet";
}

sentences_by_kind! {
    standing_to_do(count) {
        chapter: "{count} steps",
        project: "{count} milestones",
    }
    standing_under_way(passed, count) {
        chapter: "{passed} of {count} steps",
        project: "{passed} of {count} milestones",
    }
    standing_all_but_the_whole() {
        chapter: "every step, but not the whole chapter",
        project: "every milestone, but not the whole project",
    }
}

// `start`, `reset` and `new`.
sentences! {
    copy_is_as_you_left_it(title, folder) = "{title}: your copy is as you left it in {folder}";
    copy_is_new(title, folder) = "{title}: your copy is new in {folder}";
    copy_is_ready(title, folder) = "{title}: your copy is ready in {folder}";
    with_your_edits(place) = "{place}, with your edits";
    later_chapters_need_it() = "Your later chapters run on this one, so they need its steps done too.";
    after_starting(page, run, check, watch) = "Read:   {page}\n\
        Play:   {run}\n\
        Check:  {check}, or on each save: {watch}";
    backed_up_in(folder) = "Your work is backed up in {folder}";
    back_to_its_starter(title) = "{title} is back to its starter.";
    game_from_the_template(game, folder) = "{game} is in {folder}";
    game_from_yours(game, chapter, folder) = "{game}, a copy of your {chapter}, is in {folder}";
    game_from_the_books(game, chapter, folder) =
        "{game}, a copy of the book's {chapter}, is in {folder}";
    after_a_new_game(source, run, watch, folder, export) =
        "It is yours: no update or reset touches it, and no check holds it to any rule.\n\n\
        Edit:   {source}\n\
        Play:   {run}\n\
        Tune:   {watch}, which shows each save at once\n\
        Test:   cargo test, in {folder}\n\
        Send:   {export}";
}

stored_sentences! {
    task_comment(number, task) = "Step {number}: {task}";
}

// `hint` and `solution`.
sentences! {
    hint_that_asks(count) = "Hint 1 of {count}, a question";
    hint_with_the_idea(count) = "Hint 2 of {count}, the idea";
    hint_with_the_code(count) = "Hint 3 of {count}, nearly the code";
    still_stuck(command) = "Still stuck: {command}";
    to_see_the_solution(command) = "To see the reference: {command}";
    by_the_last_check() = "Your copy does not compile, so this goes by its last check.";
    mend_that_first(title, chapters, command) =
        "{title} fails because of your {chapters}.\nMend that first: {command}";
    to_see_which_file(command) = "To see which file: {command}";
    heading_yours() = "yours";
    heading_reference() = "reference";
    part_is_missing() = "(missing, or its file is not valid Rust)";
    the_whole_reference(title, folder) = "{title}: the whole reference is in {folder}";
    one_way_to_do_it() = "One way to do it. Lines with + are new since the milestone before.";
}

sentences_by_kind! {
    only_the_whole_fails(title, command) {
        chapter: "{title}: each step passes, but the whole chapter playing does not.\n\
            Look for a change outside the steps. To see what fails: {command}",
        project: "{title}: each milestone passes, but the whole project playing does not.\n\
            To see what fails: {command}",
    }
    here_is_every_hint(title) {
        chapter: "{title}: every step passes, so here are all the hints.",
        project: "{title}: every milestone passes, so here are all the hints.",
    }
}

// `run`.
sentences! {
    playing(folder) = "Playing your copy in {folder}";
    runs_on_undone_steps(package, chapter, command) =
        "{package} runs on your {chapter}, which has undone steps: {command}";
    stands_in_for_steps(game, steps, chapter) =
        "in {game}, the book's code stands in for the undone {steps} of your {chapter}.";
    stands_in_for_all(game, chapter) =
        "in {game}, the book's code stands in for all of your unfinished {chapter}.";
    cannot_run_the_game() = "cannot run the game";
    game_was_stopped(status) = "The game was stopped ({status}).";
    open_to_play(file) = "To play your copy, open {file}";
    cannot_open_a_browser(cause) = "cannot open a browser: {cause}";
}

// `watch`, for a game.
sentences! {
    is_watched_already(game) = "{game} is playing in another `watch`. Quit that one first";
    nothing_is_played_yet() = "nothing has been played since this watch began";
    key_afresh() = "start afresh";
    key_keep() = "keep this run as a test";
    game_refused_its_flags() = "the game has refused the flags that follow `--`";
    tests_are_running() = "Running its tests...";
    tests_pass() = "Its tests pass.";
    tests_fail() = "A test fails.";
    tests_do_not_compile() = "Its tests do not compile.";
    tests_were_stopped(seconds) =
        "Its tests were stopped after {seconds} s. If they need longer, give --time-limit.";
    to_see_the_tests(folder) = "For more, run `cargo test` in {folder}";
    playing_at(address) = "In your browser: {address}";
    server_has_stopped() = "the program that serves the page has stopped";
    watch_in_a_browser(command) = "there is no window to play in. To use a browser: {command}";
}

// `restore`.
sentences! {
    brought_back(folder) = "Brought back, in {folder}:";
    nothing_is_missing() = "No file of the workshop has gone missing.";
    set_aside_in(folder) = "Other files have taken the place of these, so they are in {folder}:";
    missing_before_that(command) =
        "These went missing before that. If you want them too, once more: {command}";
    old_versions_are_in(folder) = "These changed last, and their old versions are in {folder}:";
    older_versions_beside() = "The folders beside that one have older versions.";
    folder_with_files(folder, count) = "{folder} ({count} files)";
    your_progress() = "what `cargo learn` knew of your progress";
}

// `book`.
sentences! {
    port_is_busy(port) = "cannot serve on port {port}. Choose another, or leave --port out";
    no_port_is_free() = "no port of localhost is free";
    build_takes_no_port() = "--build serves nothing, so it takes no --port";
    no_mdbook(folder) = "the book needs mdBook 0.5, which is not installed.\n\
        Install it with: cargo install mdbook --locked\n\
        Its pages are Markdown, in {folder}";
    old_mdbook(version) = "the book needs mdBook 0.5, and this is {version}.\n\
        Install it with: cargo install mdbook --locked";
    building_the_player() =
        "Building the player that runs the chapters in the book's pages. The first time is long.";
    player_did_not_build() = "The player did not build, so the pages will show pictures in its place.";
    mdbook_failed(status) = "mdbook failed ({status})";
    book_is_at(address) = "The book is at {address}";
    book_is_in(file) = "The book is in {file}\n\
        Playing the chapters in its pages needs a server: cargo learn book";
}
