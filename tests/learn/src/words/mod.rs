//! Every sentence that `cargo learn` prints. Nothing else in the tool holds one, and nothing reads
//! one back: words are made last, from typed values.
//!
//! To mend a wording, search this folder for it. Tasks and hints are in `tests/steps`, and the rule
//! that a check states is beside its cases. A fault in the course's own files is for a contributor,
//! and is worded where it is found.
//!
//! Each is looked up by its English in the `tool.po` of the learner's language, in `tests/languages`.

/// One sentence, in a catalogue's language.
macro_rules! said {
    ($catalogue:expr, $name:ident, $text:literal, $($blank:ident),*) => {{
        // rustc then refuses a blank that has no argument. A learner's build is spared the work.
        #[cfg(debug_assertions)]
        let _ = format_args!($text);
        $catalogue.sentence(stringify!($name), $text, &[$((stringify!($blank), &$blank)),*])
    }};
}

/// Makes a function of each sentence. Its arguments fill the blanks of the same names.
macro_rules! sentences {
    ($($name:ident($($blank:ident),*) = $text:literal;)*) => {$(
        pub(crate) fn $name($($blank: impl std::fmt::Display),*) -> String {
            said!(crate::language::tool(), $name, $text, $($blank),*)
        }
    )*};
}

/// The same for a sentence that has two forms. Its function first takes the `Id` that it is about.
macro_rules! sentences_by_kind {
    ($($name:ident($($blank:ident),*) { chapter: $chapter:literal, project: $project:literal, })*) => {$(
        pub(crate) fn $name(id: crate::Id, $($blank: impl std::fmt::Display),*) -> String {
            let tool = crate::language::tool();
            match id {
                crate::Id::Chapter(_) => said!(tool, $name, $chapter, $($blank),*),
                crate::Id::Project(_) => said!(tool, $name, $project, $($blank),*),
            }
        }
    )*};
}

/// The same for a sentence that goes into a workshop, and keeps its language there. Its function
/// first takes the tool's catalogue of that language.
macro_rules! stored_sentences {
    ($($name:ident($($blank:ident),*) = $text:literal;)*) => {$(
        pub(crate) fn $name(
            tool: &crate::language::Catalogue,
            $($blank: impl std::fmt::Display),*
        ) -> String {
            said!(tool, $name, $text, $($blank),*)
        }
    )*};
}

/// The same for a file that goes with a game's code, and is English as the code is.
macro_rules! files {
    ($($name:ident($($blank:ident),*) = $text:literal;)*) => {$(
        pub(crate) fn $name($($blank: impl std::fmt::Display),*) -> String {
            format!($text)
        }
    )*};
}

mod command_line;
mod commands;
mod export;
mod keep;
mod machine;
mod names;
mod own_design;
mod verdict;
mod workshop;

pub(crate) use {
    command_line::*, commands::*, export::*, keep::*, machine::*, names::*, own_design::*,
    verdict::*, workshop::*,
};
