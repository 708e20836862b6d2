//! `export`, and building for the web.

// Before it.
sentences! {
    say_what_to_export() = "say what to export: --web FILE or --source DIR";
    nothing_was_exported() = "nothing was exported";
    cannot_be_played_yet(chapter, steps, watch, new) = "your {chapter} cannot be played yet, so \
        nothing was exported. These are still to write:\n{steps}\
        To write them: {watch}\n\
        Or, for a copy in which the book's code stands in: {new}";
    built_from_a_private_file(game, file) = "{game} is built from {file}, which git ignores, and so \
        an export keeps private.\nIf that file may be sent, stop ignoring it. If not, stop using it.";
    cannot_tell_what_is_ignored(folder, complaint) =
        "cannot tell which files of {folder} git would ignore: {complaint}";
    helper_does_not_compile(package, error) = "{package} does not compile:\n{error}";
}

// Where it may go.
sentences! {
    source_needs_a_folder(file) = "{file} is a file, and --source needs a folder";
    page_needs_a_file(folder) = "{folder} is a folder. Name a file, such as game.html";
    inside_a_workshop(folder) = "{folder} is inside a workshop, where cargo would take it for a \
        part of that. Choose a folder outside.";
    inside_the_course(path, folder) =
        "{path} is inside the checkout's {folder} folder. Choose a place outside it.";
    the_workshop_needs(file) =
        "{file} is a place that the workshop needs. Name another file, such as game.html";
    folder_is_no_export(folder) = "{folder} holds files that an export did not make, so it is left \
        alone. Choose a new or empty folder.";
    exported_file_is_edited(file) =
        "{file} is not as an export left it, so nothing was written. Choose a new folder.";
    file_is_no_page(file) =
        "{file} is there already, and no export made it. Name another file, or move that one";
    page_is_edited(file) =
        "{file} has been edited since it was exported. Name another file, or move that one";
}

// Building for the web.
sentences! {
    building_for_the_web(game) = "Building {game} for the web.";
    no_web_target(command) = "a web page needs Rust's WebAssembly target.\nAdd it with: {command}";
    toolchain_has_no_target(variable, target, command) =
        "the toolchain that {variable} names has no {target} target.\nAdd it with: {command}";
    cannot_build_for_the_web() = "cargo cannot build it for the web; its messages are above";
    cargo_built_no_module() = "cargo built no WebAssembly module";
    uses_what_a_page_lacks(cause, game, link) = "{cause}.\n\
        {game} builds for this computer, but uses something that a page lacks.\n\
        If that is `getrandom`, do not turn on its `wasm_js`: take `rand.workspace = true`, \
        and seed it from `setup.seed`.\nSee {link}";
}

// Trying a page.
sentences! {
    cannot_try_the_page(output) = "cannot try the page: {output}";
    page_calls_javascript(game, modules, link) = "{game} would not start in a page: it calls \
        JavaScript that a page does not have ({modules}).\n\
        That comes from a crate such as `wasm-bindgen`, `web-sys`, or `getrandom` with `wasm_js`. \
        Take it out.\nFor chance, use `rand.workspace = true`, seeded from `setup.seed`.\nSee {link}";
    page_would_not_start(game, cause, cure, link) =
        "{game} would not start in a page:\n{cause}\n{cure}\nSee {link}";
    page_would_stop(game, frames, cause, cure, link) = "{game} would stop in a page, as it did \
        after {frames} frames of a trial:\n{cause}\n{cure}\nSee {link}";
    page_would_read_a_clock(game, cure, link) = "{game} would stop in a page, when it calls \
        `Instant::now` or `SystemTime::now`.\n{cure}\nSee {link}";
    page_would_be_blank(game) = "{game} would be a blank page: it draws one flat colour, whatever \
        is pressed.\nLook at its `draw`, and check the chapters that it draws with.";
    a_page_has_no_clock() = "A page has no clock. Count ticks instead: there are 60 in a second.";
    a_page_has_no_files() = "A page has no files and no threads. \
        Put a file's bytes into the game with `include_bytes!` or `include_str!`.";
    mend_that() =
        "Mend that. If it happens only in a page, the game needs something that a page lacks.";
}

// Trying a project.
sentences! {
    does_not_build_alone(game) = "{game} does not build away from the workshop";
    does_not_compile_alone(game, error) = "{game} does not build away from the workshop:\n{error}\n\
        An export has only the files in each crate's own folder that git does not ignore.\n\
        If the game or its tests use another, copy that file into the game's folder, and use the copy.";
    names_a_full_path(game, file) = "{game} names {file} by a path that only this computer has.\n\
        Write the path from the file that uses it, as in \"../assets/bird.png\".";
    fails_alone(game, output) = "{game} fails when it is played away from the workshop:\n{output}";
    first_ticks_never_end(game, seconds, ticks) = "{game} took more than {seconds} seconds over its \
        first {ticks} ticks. Look for a loop that never ends, or give it longer with --time-limit.";
}

// After it.
sentences! {
    page_is_in(game, file, size) = "{game} is in {file} ({size} KB).\n\
        That one file is the whole game: open it, send it, or put it on any web host.";
    project_is_in(game, folder) = "{game} is in {folder}, with all that it needs:";
    as_fledgling_gave_them(count) = "{count} files, as Fledgling gave them";
    left_behind() = "Left behind, as private or no part of the game:";
    more_files(count) = "and {count} more";
    removed_from_the_last_export() = "Removed from the last export:";
    how_to_play_the_project() = "There, `cargo run --release` plays it and `cargo test` tests it.";
}

files! {
    project_readme(name) = "# {name}

A game made with Fledgling. To play it you need [Rust](https://rustup.rs) and a C compiler.

```sh
cargo run --release   # play
cargo run             # play, with the keys that freeze, step and show hitboxes
cargo run -- --help   # every key and flag
cargo test
```

`cargo build --release` leaves the game, as one file, in `target/release`. On Linux it needs X11 or
XWayland.

The game is in `src`. `parts` has the crates that it is built on. Those that came from Fledgling are
under the [MIT](LICENSE-MIT) or the [Apache 2.0](LICENSE-APACHE) licence, as you choose.
";
    readme_on_the_font(file) = "
The game's Chinese characters come from fonts under the [SIL Open Font License]({file}). Send that
file along with the built game.
";
    readme_on_ogg(file) = "
The libraries that read the game's Ogg Vorbis files have [licences of their own]({file}). Send that
file along with the built game.
";
}
