//! What each release left in its folder, and what must still be true of it.

/// The fixtures in `tests/fledgling/releases/NUMBER`.
pub struct Release {
    pub number: u32,
    /// The games in `traces.tar.gz`.
    pub traced: &'static [&'static str],
    /// The script that they all played, unless each has one of its own name.
    pub script: Option<&'static str>,
    /// What passed in `workshop.tar.gz`, in the book's order.
    pub passed: &'static [&'static str],
    /// What was started last.
    pub current: &'static str,
    pub unfinished: Option<Unfinished>,
    /// Files of the workshop, each with some text that the learner added outside the steps.
    pub edits: &'static [(&'static str, &'static str)],
    /// Lines that have changed since, in files that other files rely on. The test edits
    /// each, so that an update has to leave the learner's old file in place.
    pub changed_lines: &'static [(&'static str, &'static str)],
    /// What the test does to types before the update, which derives `Debug` for them or for a type
    /// that holds them: in a file, some old text and what the learner puts in its place.
    pub changed_types: &'static [(&'static str, &'static str, &'static str)],
    /// A folder of the workshop, and the name of a test that the learner wrote there.
    pub own_test: (&'static str, &'static str),
    /// A game of the workshop. `saved.tar.gz` has its exports, a recording and that run's trace.
    pub own_game: Option<OwnGame>,
    /// The chapters' best scores in `saved.tar.gz`.
    pub best_scores: &'static [(&'static str, u32)],
}

/// A chapter that was left part of the way through.
pub struct Unfinished {
    pub name: &'static str,
    pub steps_passed: u32,
    pub hints_shown: u32,
}

pub struct OwnGame {
    pub name: &'static str,
    pub best_score: u32,
    /// Words that it draws, which the test changes to tell a new export from the old.
    pub words: &'static str,
}

const CHAPTERS_1_TO_17: &[&str] = &[
    "chapter01",
    "chapter02",
    "chapter03",
    "chapter04",
    "chapter05",
    "chapter06",
    "chapter07",
    "chapter08",
    "chapter09",
    "chapter10",
    "chapter11",
    "chapter12",
    "chapter13",
    "chapter14",
    "chapter15",
    "chapter16",
    "chapter17",
];
const NEW_IN_RELEASE_2: &[&str] = &[
    "project1",
    "project2",
    "chapter18",
    "chapter19",
    "chapter20",
    "chapter21",
    "project3",
];

pub const RELEASES: [Release; 2] = [
    // Commit 62f3d33.
    Release {
        number: 1,
        traced: CHAPTERS_1_TO_17,
        script: Some("flight"),
        passed: CHAPTERS_1_TO_17,
        current: "chapter12",
        unfinished: None,
        edits: &[
            ("chapter05/src/wings.rs", "/// My own notes."),
            ("chapter08/src/bird.rs", "bird at {} going {}"),
            ("chapter08/tests/my_flight.rs", "assert_snapshot!"),
            ("chapter10/src/gap.rs", "#[derive(Debug, Clone"),
            ("chapter15/src/area.rs", "/// My own notes."),
        ],
        changed_lines: &[
            ("chapter13/src/lib.rs", "pub use item::"),
            ("chapter16/src/lib.rs", "pub use gnat::"),
            ("chapter17/src/lib.rs", "pub use score::"),
            ("chapter17/src/loot.rs", "Supply::new(SHIELD"),
            ("chapter17/src/score.rs", "pub score:"),
            ("chapter17/src/screens.rs", "title: Image::from_png"),
        ],
        changed_types: &[
            (
                "chapter05/src/wings.rs",
                "pub struct Wings",
                "pub struct /* mine */ Wings",
            ),
            (
                "chapter10/src/timer.rs",
                "    count: u32,\n}",
                "    count: u32,\n    mine: Mine,\n}\nstruct Mine;",
            ),
            (
                "chapter10/src/timer.rs",
                "count: 0 }",
                "count: 0, mine: Mine }",
            ),
            (
                "chapter11/src/lib.rs",
                "mod pool;",
                "mod pool;\nimpl<T> std::fmt::Debug for Pool<T> { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) } }",
            ),
        ],
        own_test: ("chapter08/src", "a_flap_rises_for_twenty_ticks_then_falls"),
        own_game: None,
        best_scores: &[],
    },
    // Commit ef4cf58.
    Release {
        number: 2,
        traced: NEW_IN_RELEASE_2,
        script: None,
        passed: NEW_IN_RELEASE_2,
        current: "chapter06",
        unfinished: Some(Unfinished {
            name: "chapter06",
            steps_passed: 3,
            hints_shown: 2,
        }),
        edits: &[
            ("chapter19/src/hud.rs", "/// My own notes."),
            ("chapter19/src/hud.rs", "Quicker!"),
        ],
        changed_lines: &[
            ("chapter12/src/banner.rs", "\"Enter to fly again\""),
            ("chapter17/src/screens.rs", "\"Space or click to flap\""),
            ("chapter19/src/title.rs", "\"Tap or Space to flap\""),
            ("chapter20/src/scene.rs", "let hint ="),
            ("chapter21/src/panel.rs", "\"Hold Space: all pairs\""),
        ],
        changed_types: &[
            (
                "chapter12/src/pause.rs",
                "Option<Death>,\n}",
                "Option<Death>,\n    mine: Option<Mine>,\n}\nstruct Mine;",
            ),
            (
                "chapter18/src/envelope.rs",
                "#[derive(Debug)]",
                "// Mine has no Debug.",
            ),
        ],
        own_test: ("lantern", "a_script_finds_the_moth"),
        own_game: Some(OwnGame {
            name: "lantern",
            best_score: 5,
            words: "Moths",
        }),
        best_scores: &[("chapter17", 13), ("chapter19", 202)],
    },
];
