//! Files, other programs and cargo.

sentences! {
    no_checkout() = "cannot find the Fledgling checkout";
    no_chapters() = "the checkout has no chapters";
    this_folder() = "this folder";
    not_a_path() = "that is not a path";
    not_unicode(path) = "the path {path} is not Unicode";
    is_missing(path) = "{path} is missing";
    not_text(file) = "{file} is not UTF-8 text";
    not_toml(file) = "{file} is not valid TOML";
    cannot_find(path) = "cannot find {path}";
    cannot_lock(file) = "cannot lock {file}";
    cannot_make(folder) = "cannot make {folder}";
    cannot_read(path) = "cannot read {path}";
    cannot_remove(path) = "cannot remove {path}";
    cannot_run(program) = "cannot run {program}";
    cannot_write(file) = "cannot write {file}";
    program_failed(program, complaint) = "{program} failed: {complaint}";
    interrupted() = "interrupted";
    waiting_for_a_command() = "Waiting for another command to finish.";

    cargo_cannot_build(folder, complaint) = "cargo cannot build {folder}:\n{complaint}";
    cargo_built_no(program) = "cargo built no program called {program}";
    waiting_for_cargo(seconds) =
        "Waiting for another cargo, such as your editor's, to finish: {seconds} s.";
    building(seconds, count) = "Building: {seconds} s, {count} compiled. The next build reuses these.";
}
