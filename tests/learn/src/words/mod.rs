//! Every sentence that `cargo learn` prints. Nothing else in the tool holds one, and nothing reads
//! one back: words are made last, from typed values.
//!
//! To mend a wording, search this folder for it. Tasks and hints are in `tests/steps`, and the rule
//! that a check states is beside its cases. A fault in the course's own files is for a contributor,
//! and is worded where it is found.

/// Makes a function of each sentence. Its arguments fill the blanks of the same names.
macro_rules! sentences {
    ($($name:ident($($blank:ident),*) = $text:literal;)*) => {$(
        pub(crate) fn $name($($blank: impl std::fmt::Display),*) -> String {
            format!($text)
        }
    )*};
}

/// The same for a sentence that has two forms. Its function first takes the `Id` that it is about.
macro_rules! sentences_by_kind {
    ($($name:ident($($blank:ident),*) { chapter: $chapter:literal, project: $project:literal, })*) => {$(
        pub(crate) fn $name(id: crate::Id, $($blank: impl std::fmt::Display),*) -> String {
            match id {
                crate::Id::Chapter(_) => format!($chapter),
                crate::Id::Project(_) => format!($project),
            }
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
