//! Opening and updating a workshop, and keeping the learner's work safe.

// Finding it.
sentences! {
    no_workshop(folder, command) = "there is no workshop at {folder}. Begin with: {command}";
    but(first, second) = "{first}\nBut {second}";
    not_a_workshop(folder) = "{folder} holds files that `cargo learn` did not make, so it is left \
        alone.\nChoose a new or empty folder with --workshop DIR.";
    workshop_inside_the_course(folder) = "a workshop cannot be inside the checkout's {folder} folder";
    newer_format(format, known) = "this workshop has format {format}, and this checkout knows only \
        format {known}. Update the checkout with `git pull`.";
    nothing_is_started(command) = "no chapter is started. Begin with: {command}";
    not_in_the_workshop_yet(chapter, command) =
        "{chapter} is not in the workshop yet. Begin it with: {command}";
    progress_is_rebuilt() =
        "The progress file could not be read, and has been rebuilt. Your code is as it was.";
}

// Updates.
sentences! {
    updated_a_file(file, backup) = "Updated {file} and kept your edits. The old file is in {backup}.";
    updated_files(count, backups) =
        "Updated {count} files and kept your edits. The old files are in {backups}.";
    a_file_clashes(name, newer) = "The checkout's {name} has changed where you edited yours, so \
        yours is kept.\nCopy what you want from {newer}, then delete it.";
    files_clash(count, newer) = "{count} of the checkout's files have changed where you edited \
        yours, so yours are kept.\nCopy what you want from {newer}, then delete it.";
    saved_during_an_update(file) = "{file} was saved during an update. Run the command again.";
    new_starter(folder) = "{folder} was missing, so it is a new starter.";
    put_back(file) = "Put back {file}, which was missing.";
    cannot_back_up(path) = "cannot back up {path}, so it is unchanged";
    cannot_mark_as_changed(file) = "cannot mark {file} as changed";
    left_out(manifest, command) = "cargo cannot load {manifest}, so it is left out of the workshop \
        until you mend it.\nTo see why: {command}";
}

// Losses.
sentences! {
    workshop_is_wiped(folder, command) = "the workshop's files have gone missing from {folder}, as \
        they do after `git clean`.\nTo bring them back: {command}";
    workshop_has_gone(command) =
        "the workshop that you had has gone missing.\nTo bring it back: {command}";
    a_file_has_gone(file, command) =
        "{file} has gone missing since your last command.\nTo bring it back: {command}";
    files_have_gone(count, command) = "{count} files of the workshop have gone missing since your \
        last command.\nTo bring them back: {command}";
    use_git_instead() = "After `git stash` or `git checkout`, use git for that instead.";
    to_go_on_without_it() = "To go on without it, run your command again.";
    to_go_on_without_them() = "To go on without them, run your command again.";
    chapter_has_gone(folder, restore, start) = "{folder} has gone missing, with your work in it.\n\
        To bring it back: {restore}\n\
        To begin it afresh: {start}";
    safety_copy_failed(cause) = "the safety copy is not up to date: {cause}";
}

// The learner's own games.
sentences! {
    not_a_crates_name(name, longest) = "`{name}` is not a crate's name. Begin with a letter, and \
        use up to {longest} of a to z, digits, - and _, as in: sky-hop\n\
        The title that players see can be anything.";
    name_is_reserved(name) = "`{name}` is reserved: Rust, cargo, Windows or the workshop has a use \
        for it. Choose another.";
    name_is_fledglings(name) = "`{name}` is reserved: Fledgling uses a crate of that name. Choose another.";
    name_is_taken(name, folder) = "`{name}` is taken: {folder} is already there. Choose another.";
    package_must_be_named(manifest, name) =
        "{manifest} must name its package `{name}`, as its folder is named";
    package_must_be_no_workspace(manifest) =
        "{manifest} must have no [workspace], since the workshop is its workspace";
    has_no_manifest() = "it has no Cargo.toml";
    manifest_is_unreadable() = "its Cargo.toml cannot be read";
    package_has_no_name() = "its package has no name";
}
