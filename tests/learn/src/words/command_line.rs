//! The help, and what is wrong with a command as it was typed.

sentences! {
    help() = "\
Write each chapter of Fledgling yourself, in a workshop of your own.

Usage: cargo learn [COMMAND] [--workshop DIR]

  (none)              Your progress, and what to do next
  start N             Begin a chapter. Never overwrites your edits
  check [N]           Check your copy. Exit 0 all pass, 1 not yet, 2 could not check
  check --all         Check all that you have started. `--json` prints verdicts as JSON
  watch [N]           Check on each save. `--play` also keeps its game open, and reloads it
  run [N] [-- FLAGS]  Play your copy. `--example NAME` plays one of its examples
  hint [N]            The next hint for the first failing step
  solution [N]        That step's reference code beside yours
  accept [N]          Accept what the checks measured, in a project that you design
  keep N RUN          Keep the last run of such a project, for its checks to replay
  reset N             Back to the starter, after a backup
  restore             Bring back files that have gone missing. Overwrites nothing
  book                Serve the book. `--port N` says where; `--build` only builds it

  new NAME [--from N]       Begin a game of your own: the template, or a copy of N
  run NAME [-- FLAGS]       Play it
  run NAME --web            Play it, or any N, in your browser
  watch NAME [--web]        Play it, and on each save go on with the new code
  keep NAME TEST            Make its last run a test, which fails if the game changes
  export NAME --web FILE    Save it, or any N, as one web page to send to a friend
  export NAME --source DIR  Save it, or any N, as a cargo project that stands alone

N is a chapter (8, 08 or chapter08) or a project (project2). Without it, the one you
last started. Inside a game's folder, you can leave NAME out.

  --workshop DIR      Keep the workshop there, and not in the checkout's workshop/
  --time-limit S      Stop a check after S seconds (default 10)
  --lang LANGUAGE     Speak en or zh-CN. Without it, FLEDGLING_LANG, or else the system's";

    error() = "error:";
    note() = "note:";
    unknown_command(word, known) = "unknown command `{word}`. The commands are {known}.\n\
        Plain `cargo learn` shows your progress.";
    unknown_flag(flag) = "unknown flag `{flag}`. See: cargo learn --help";
    takes_no_name(command, name) = "`{command}` does not take `{name}`";
    takes_no_value(flag) = "{flag} takes no value";
    unknown_language(source, name, known) =
        "{source} names `{name}`, which Fledgling does not speak.\nThe languages are {known}.";
    needs_a_language(known) = "--lang needs a value.\nThe languages are {known}.";
    language_goes_first() = "--lang goes before `--`: what follows `--` is for the game";
    needs_a_value(flag) = "{flag} needs a value";
    needs_seconds(flag, most) = "{flag} needs whole seconds, from 1 to {most}";
    needs_a_number(flag, most) = "{flag} needs a number, from 1 to {most}";
    a_browser_takes_no_flags() =
        "a game in a browser takes no flags: leave out --web, or all that follows `--`";
    only_run_takes_flags() = "only `run` and `watch` take flags after `--`";
    a_chapter_or_all() = "give a chapter or --all, and not both";
    say_which_chapter(command) = "say which chapter, as in: cargo learn {command} 1";
    give_a_name(command) = "give a name, as in: cargo learn {command} sky-hop";
    run_has_no_such_flag(verb, flag, command) = "`{verb}` has no flag `{flag}`. \
        A game's own flags go after `--`.\nTo list them: {command} -- --help";

    no_such_chapter(name, first, last, projects) =
        "there is no chapter `{name}`: the chapters are {first} to {last}{projects}";
    no_such_game_and_none(name, command) =
        "there is no chapter or game `{name}`. To begin a game: {command}";
    game_has_gone(name, command) = "your game `{name}` has gone. To bring it back: {command}";
    no_such_game(name, games) = "there is no chapter or game `{name}`. Your games: {games}";
    not_for_your_own_game(name, folder) = "`{name}` is your own game, and this command is for \
        chapters and projects.\nTo test it, run `cargo test` in {folder}";
    cannot_copy_your_own_game(name) =
        "`{name}` is your own game, and --from copies only a chapter or a project";
}
