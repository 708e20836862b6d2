//! Every chapter and project, by its number. The figure tool and the tests use these lists too.

use platform::{App, Error, Result};

/// A number, and the `app` that has it. build.rs writes these from the manifest.
type Entry = (u32, fn() -> App);

const CHAPTERS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));
const PROJECTS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/projects.rs"));

/// A finished chapter, counted from 1.
pub fn app(chapter: u32) -> Result<App> {
    find(CHAPTERS, "chapter", chapter)
}

/// The book's solution of a project, counted from 1.
pub fn project(number: u32) -> Result<App> {
    find(PROJECTS, "project", number)
}

fn find<'a>(entries: impl IntoIterator<Item = &'a Entry>, kind: &str, number: u32) -> Result<App> {
    match entries.into_iter().find(|entry| entry.0 == number) {
        Some((_, app)) => Ok(app()),
        None => Err(Error::new(format!("there is no {kind} {number}"))),
    }
}

/// One of the player's WebAssembly modules. A page fetches only the one that has its game, so games
/// that share their art share a module. Each is built from its file in `modules`.
#[derive(Clone, Copy, Debug)]
pub enum Module {
    /// The chapters that lead to the bird's game.
    Bird,
    /// The chapters on many collisions.
    Beyond,
    /// The chapters that lead to the platformer.
    Platformer,
    /// Chapter 24.
    Homeward,
    /// The projects that have no module of their own.
    Projects,
    /// Project 4, which has art of its own.
    Rooftops,
}

impl Module {
    /// Every module.
    pub const ALL: &[Module] = &[
        Module::Bird,
        Module::Beyond,
        Module::Platformer,
        Module::Homeward,
        Module::Projects,
        Module::Rooftops,
    ];

    /// The module that has this chapter.
    pub const fn of_chapter(chapter: u32) -> Module {
        match chapter {
            ..=19 => Module::Bird,
            20..=21 => Module::Beyond,
            24 => Module::Homeward,
            _ => Module::Platformer,
        }
    }

    /// The module that has this project.
    pub const fn of_project(project: u32) -> Module {
        match project {
            4 => Module::Rooftops,
            _ => Module::Projects,
        }
    }

    /// The name of its target in the manifest, and of its file.
    pub const fn name(self) -> &'static str {
        match self {
            Module::Bird => "player-bird",
            Module::Beyond => "player-beyond",
            Module::Platformer => "player-platformer",
            Module::Homeward => "player-homeward",
            Module::Projects => "player-projects",
            Module::Rooftops => "player-rooftops",
        }
    }

    /// The features of this crate that it is built with.
    pub const fn features(self) -> &'static str {
        match self {
            Module::Homeward => "chapter24",
            _ => "",
        }
    }

    /// Whether it is too large to come with its page, which then fetches it when Play is pressed.
    pub const fn is_large(self) -> bool {
        matches!(self, Module::Homeward)
    }

    /// Its games. Worked out in a `const` block, this leaves the linker no way to any other game.
    pub const fn games(self) -> Games {
        let mut games = Games::NONE;
        let mut index = 0;
        while index < CHAPTERS.len() {
            if Module::of_chapter(CHAPTERS[index].0) as u8 == self as u8 {
                games.chapters[index] = Some(CHAPTERS[index]);
            }
            index += 1;
        }
        index = 0;
        while index < PROJECTS.len() {
            if Module::of_project(PROJECTS[index].0) as u8 == self as u8 {
                games.projects[index] = Some(PROJECTS[index]);
            }
            index += 1;
        }
        games
    }
}

/// The games of one [`Module`].
#[derive(Clone, Copy, Debug)]
pub struct Games {
    chapters: [Option<Entry>; CHAPTERS.len()],
    projects: [Option<Entry>; PROJECTS.len()],
}

impl Games {
    pub(crate) const NONE: Games = Games {
        chapters: [None; CHAPTERS.len()],
        projects: [None; PROJECTS.len()],
    };

    pub(crate) fn chapter(&self, number: u32) -> Result<App> {
        find(self.chapters.iter().flatten(), "chapter", number)
    }

    pub(crate) fn project(&self, number: u32) -> Result<App> {
        find(self.projects.iter().flatten(), "project", number)
    }
}
