//! The checks of project 2. They know the game only by `project2::app()`.

use std::collections::HashSet;

use checks::outside::{
    Evidence, Mismatch, Model, Moment, Playtest, Project, Sightings, Watch, observe,
    scattered_seeds, scripted, weigh,
};
use checks::{Dice, Show, fail};
use platform::{Input, Rect, Report, Vec2};

static PROJECT: Project = Project {
    app: project2::app,
    model: || Box::new(Rules::default()),
    labels: &["fox", "stump", "crow", "river"],
};

const KINDS: &[&str] = &["stump", "crow", "river"];

const FOX: Watch = Watch::Boxes(&["fox"]);
const OBSTACLES: Watch = Watch::Boxes(KINDS);
/// Those that have not left the world, whether or not the rest are removed.
const IN_VIEW: Watch = Watch::SomeBoxes("obstacles", KINDS, |rect| rect.right() > 0.5);
/// Up to tick 160 this is only ever the first, so a snapshot can show it.
const NEAR: Watch = Watch::SomeBoxes("near the fox", KINDS, |rect| rect.x < 198.0);
const DISTANCE: Watch = Watch::Value("distance");
const CREATED: Watch = Watch::Value("created");
const SCORE: Watch = Watch::Value("score");
const JUMPED: Watch = Watch::Events(&["jumped"]);
const CRASHES: Watch = Watch::Events(&["jumped", "died:stump", "died:crow"]);
const DEATHS: Watch = Watch::Events(&["jumped", "died:stump", "died:crow", "died:river"]);
const EVENTS: Watch = Watch::Events(&["jumped", "scored", "died:stump", "died:crow", "died:river"]);

/// The rules of the page, in whole numbers. The world stands still, and the view moves along it.
#[derive(Default)]
struct Rules {
    ticks: i32,
    distance: i32,
    /// How far the fox's feet are above the ground, and how fast that grows, in quarter pixels.
    height: i32,
    climb: i32,
    /// The kind of each obstacle in play, and its left edge's distance from the start.
    obstacles: Vec<(&'static str, i32)>,
    /// The tick on which the last one entered.
    entered: Option<i32>,
    /// The kind that each obstacle had when it was made from nothing.
    created: Vec<&'static str>,
    score: i32,
    /// The pace of a game whose score has run ahead of the rules.
    hasty_pace: Option<i32>,
    is_dead: bool,
    events: Vec<&'static str>,
}

/// A kind's top, width and height.
fn measures(kind: &str) -> [i32; 3] {
    match kind {
        "stump" => [198, 20, 24],
        "crow" => [174, 30, 16],
        _ => [222, 80, 48],
    }
}

impl Rules {
    fn pace(&self) -> i32 {
        let by_score = [5, 6, 7, 8]
            .get(self.score as usize / 10)
            .map_or(9, |it| *it);
        self.hasty_pace.unwrap_or(by_score)
    }

    /// A game that scores too often speeds up too soon. Going along with that leaves the blame to
    /// the milestone that watches the score.
    fn follow_a_wrong_score(&mut self, yours: &Report) {
        let read = |name| yours.value_of(name).unwrap_or(0.0) as i32;
        let is_ahead = read("score") >= 10 && read("score") > self.score + 1;
        self.hasty_pace =
            is_ahead.then(|| read("distance").saturating_sub(self.distance).clamp(5, 9));
    }

    /// Each obstacle's kind, and its left and right edges on the screen.
    fn spans(&self) -> Vec<(&'static str, i32, i32)> {
        let span = |&(kind, at): &(&'static str, i32)| {
            (
                kind,
                at - self.distance,
                at - self.distance + measures(kind)[1],
            )
        };
        self.obstacles.iter().map(span).collect()
    }

    /// Lets in the obstacle that the game chose, if the rules allow one now.
    fn admit(&mut self, yours: &Report) -> Result<(), Mismatch> {
        // The one before it is at least 45 ticks along, so whatever is this far right is new.
        let known = self.spans().iter().filter(|it| it.1 > 400).count();
        let boxes = KINDS
            .iter()
            .flat_map(|&kind| yours.rects(kind).map(move |it| (kind, it)));
        let mut entering = Vec::from_iter(boxes.filter(|it| it.1.x > 400.5));
        entering.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let newcomer = entering.get(known);

        let (earliest, latest) = self.entered.map_or((60, 60), |it| (it + 45, it + 65));
        match newcomer {
            None if self.ticks < latest => Ok(()),
            Some(&(kind, _)) if self.ticks >= earliest => {
                self.obstacles.push((kind, self.distance + 480));
                self.entered = Some(self.ticks);
                Ok(())
            }
            _ => Err(Mismatch {
                expected: match self.entered {
                    None => "a first stump, crow or river on tick 60, at x = 480".to_string(),
                    Some(last) => format!(
                        "the next obstacle on tick {earliest} to {latest}, at x = 480\n\
                         (the last entered on tick {last})"
                    ),
                },
                yours: newcomer.map_or("none has entered".to_string(), |(kind, rect)| {
                    format!("{kind} {} enters on this tick", rect.show())
                }),
            }),
        }
    }

    fn fall(&mut self) {
        self.climb -= 3;
        self.height += self.climb;
        let spans = self.spans();
        let is_over_water = spans
            .iter()
            .any(|it| it.0 == "river" && it.1 < 80 && it.2 > 80);
        if self.height < 0 && !is_over_water {
            (self.height, self.climb) = (0, 0);
        }
        if self.height < -12 * 4 {
            self.height = -12 * 4;
            self.die("died:river");
        }
        for (kind, left, right) in spans {
            let is_level = left < 100 && right > 60;
            if is_level && kind == "stump" && self.height < 24 * 4 {
                self.die("died:stump");
            }
            if is_level && kind == "crow" && self.height > 8 * 4 && self.height < 48 * 4 {
                self.die("died:crow");
            }
        }
    }

    fn die(&mut self, event: &'static str) {
        self.is_dead = true;
        self.events.push(event);
    }
}

impl Model for Rules {
    fn tick(&mut self, input: &Input, yours: &Report) -> Result<(), Mismatch> {
        self.events.clear();
        if self.is_dead {
            return Ok(());
        }
        self.ticks += 1;
        if input.pressed && self.height == 0 {
            self.climb = 11 * 4;
            self.events.push("jumped");
        }
        self.follow_a_wrong_score(yours);
        let (from, to) = (self.distance, self.distance + self.pace());
        self.distance = to;
        self.obstacles
            .retain(|&(kind, at)| at + measures(kind)[1] > to);
        let admitted = self.admit(yours);
        if let Some(&(kind, _)) = self.obstacles.get(self.created.len()) {
            self.created.push(kind);
        }
        self.fall();
        for &(kind, at) in &self.obstacles {
            if (from + 1..=to).contains(&(at + measures(kind)[1] - 60)) {
                self.score += 1;
                self.events.push("scored");
            }
        }
        admitted
    }

    fn inspect(&self, report: &mut Report) {
        report.rect(
            "fox",
            Rect::new(60.0, 198.0 - self.height as f32 / 4.0, 40.0, 24.0),
        );
        for (kind, left, _) in self.spans() {
            let [top, width, height] = measures(kind).map(|it| it as f32);
            report.rect(kind, Rect::new(left as f32, top, width, height));
        }
        report.value("distance", self.distance);
        report.value("created", self.created.len() as u32);
        report.value("score", self.score);
        self.events.iter().for_each(|it| report.event(it));
        // For the pilots. A kind's value is 1 once an obstacle has been created as that kind.
        report.value("pace", self.pace());
        report.value("dead", u8::from(self.is_dead));
        for kind in KINDS {
            report.value(kind, u8::from(self.created.contains(kind)));
        }
    }
}

fn value(report: &Report, name: &str) -> f32 {
    report.value_of(name).expect("the model reports it") as f32
}

/// The obstacles of a report, from left to right.
fn obstacles_in(report: &Report) -> Vec<(&'static str, Rect)> {
    let boxes = KINDS
        .iter()
        .flat_map(|&kind| report.rects(kind).map(move |it| (kind, it)));
    let mut boxes = Vec::from_iter(boxes);
    boxes.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    boxes
}

/// The kind of the obstacle, if any, whose middle will reach the fox's in `ticks` ticks.
fn arriving(report: &Report, ticks: i32) -> Option<&'static str> {
    let ticks_away = |rect: Rect| ((rect.centre().x - 80.0) / value(report, "pace")).floor() as i32;
    let found = obstacles_in(report)
        .into_iter()
        .find(|it| ticks_away(it.1) == ticks);
    found.map(|it| it.0)
}

/// Jumps each stump and river, and runs under each crow.
fn careful_input(report: &Report) -> Input {
    Input::new(
        matches!(arriving(report, 14), Some("stump" | "river")),
        None,
    )
}

/// Plays carefully until `score` obstacles are behind. The pace first rises at 10.
fn careful(score: u32) -> impl FnMut(u64, &Report) -> Option<Input> {
    move |_, report| {
        let goes_on = value(report, "score") < score as f32 && value(report, "dead") == 0.0;
        goes_on.then(|| careful_input(report))
    }
}

/// Plays carefully, but meets the first `kind` that comes once the score is `from` with presses
/// only when it is `leads` ticks away. The run ends when that is behind, or after the fox has
/// been dead for 80 ticks, with some presses.
fn daring(kind: &str, from: u32, leads: &[i32]) -> impl FnMut(u64, &Report) -> Option<Input> {
    let (mut dared_at, mut ticks_dead) = (None, 0);
    move |_, report| {
        let score = value(report, "score");
        if value(report, "dead") > 0.0 {
            ticks_dead += 1;
            return (ticks_dead <= 80).then_some(Input::new(ticks_dead % 9 == 1, None));
        }
        let ahead = obstacles_in(report)
            .into_iter()
            .find(|it| it.1.right() > 60.0);
        if dared_at.is_none() && score >= from as f32 && ahead.is_some_and(|it| it.0 == kind) {
            dared_at = Some(score);
        }
        match dared_at {
            None => careful(from + 7)(0, report),
            Some(then) if score > then => None,
            Some(_) => Some(Input::new(
                leads.iter().any(|&it| arriving(report, it) == Some(kind)),
                None,
            )),
        }
    }
}

/// The tick on which an obstacle entered, its kind, and whether it was a spare.
type Entry = (u64, &'static str, bool);

/// Plays carefully until `score` obstacles are behind, and gives all that entered.
fn course(test: &mut Playtest, seed: u64, score: u32) -> Vec<Entry> {
    let (mut entries, mut created) = (Vec::new(), 0.0);
    test.hidden("jumps that clear everything", seed, &mut |tick, report| {
        if let Some((kind, _)) = obstacles_in(report).pop().filter(|it| it.1.x == 480.0) {
            entries.push((tick - 1, kind, value(report, "created") == created));
            created = value(report, "created");
        }
        careful(score)(tick, report)
    });
    entries
}

/// Whether a spare comes back as a kind that its run never created.
fn shows_a_change_of_kind(course: &[Entry]) -> bool {
    let was_created = |kind| course.iter().any(|it| it.1 == kind && !it.2);
    course.iter().any(|it| !was_created(it.1))
}

/// Plays a few seeds, and then more for as long as their courses `lack` something that chance
/// should bring. A fair game runs out of seeds less than once in a billion.
#[track_caller]
fn expect_variety(rule: &str, watches: &[Watch], lack: fn(&[Vec<Entry>]) -> Option<String>) {
    let (mut test, mut courses) = (Playtest::new(&PROJECT, rule, watches), Vec::new());
    for seed in scattered_seeds(60) {
        if courses.len() < 6 || lack(&courses).is_some() {
            courses.push(course(&mut test, seed, 9));
        }
    }
    test.finish();
    if let Some(lacking) = lack(&courses) {
        fail(
            rule,
            &[&"about ten obstacles on each of 60 seeds"],
            &lacking,
            "there is none",
        );
    }
}

/// Meets the run's first obstacle with one press at each of `leads`, and a later one with a `last`.
fn jump_at(test: &mut Playtest, kind: &str, leads: &[i32], last: i32) {
    let case = |lead| format!("a press when the middle of a {kind} is {lead} ticks from the fox's");
    let seed = seed_that_begins_with(kind);
    for &lead in leads {
        test.hidden(&case(lead), seed, &mut daring(kind, 0, &[lead]));
    }
    for seed in [20, 21] {
        test.hidden(&case(last), seed, &mut daring(kind, 2, &[last]));
    }
}

/// A seed on which this game's first obstacle is a `kind`.
fn seed_that_begins_with(kind: &str) -> u64 {
    let rule = "Each obstacle, the first too, is a stump, a crow or a river, chosen at \
                random by `setup.seed`.";
    let mut test = Playtest::new(&PROJECT, rule, &[IN_VIEW]);
    let found = scattered_seeds(60).into_iter().find(|&seed| {
        let mut is_first = false;
        test.hidden("no input", seed, &mut |tick, report| {
            is_first = report.rects(kind).next().is_some();
            (tick <= 60).then_some(Input::NONE)
        });
        is_first
    });
    test.finish();
    let expected = format!("some run that begins with a {kind}");
    found.unwrap_or_else(|| fail(rule, &[&"60 different seeds"], &expected, "none does"))
}

/// Chooses one of the obstacles in view, which come from left to right.
type Pick<'a> = dyn Fn(&[(&str, Rect)]) -> Option<Rect> + 'a;

/// The obstacles that are clear of the fox and of the edge, on every seventh tick.
fn in_the_clear(tick: u64, report: &Report) -> Vec<(&'static str, Rect)> {
    let mut in_view = obstacles_in(report);
    in_view.retain(|it| tick.is_multiple_of(7) && it.1.x > 110.0 && it.1.right() < 470.0);
    in_view
}

/// Looks for the obstacle that `pick` chooses, once it is in the clear.
fn expect_drawn(thing: &str, pick: &Pick) {
    look_for(thing, 9, &|tick, report| pick(&in_the_clear(tick, report)));
}

/// Looks for an obstacle whenever its box `is_there`.
fn expect_drawn_at(thing: &str, is_there: fn(&Rect) -> bool) {
    look_for(thing, 9, &|_, report| {
        obstacles_in(report)
            .into_iter()
            .map(|it| it.1)
            .find(is_there)
    });
}

/// Looks in careful runs, each of which ends at a score of `until`.
fn look_for(thing: &str, until: u32, choose: &dyn Fn(u64, &Report) -> Option<Rect>) {
    let mut sightings = Sightings::new(&PROJECT, thing);
    for seed in scattered_seeds(60) {
        if sightings.wants_more() {
            sightings.search(
                "jumps that clear everything",
                seed,
                &mut careful(until),
                choose,
            );
        }
    }
    sightings.finish();
}

mod fox {
    use super::*;

    #[test]
    fn every_pixel_is_painted() {
        checks::outside::expect_whole_frames(&PROJECT, 480, 270);
    }

    #[test]
    fn stands_on_the_ground() {
        let rule = "The fox's box is 40 x 24, with its left edge at x = 60 and its feet on the \
                    ground, at y = 222.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX]);
        test.show("a new game", 0, "", &[0], &[FOX]);
        test.finish();
    }

    #[test]
    fn is_drawn() {
        let mut sightings = Sightings::new(&PROJECT, "the fox");
        let choose = |tick, report: &Report| report.rects("fox").next().filter(|_| tick % 7 == 0);
        sightings.search("no input", 0, &mut scripted("", 58), &choose);
        sightings.finish();
    }
}

mod scroll {
    use super::*;

    #[test]
    fn the_distance_grows() {
        let rule =
            "`distance` starts at 0, and each tick adds the pace, 5. The fox stays where it is.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE]);
        test.show("no input", 0, "", &[0, 1, 2, 58], &[FOX, DISTANCE]);
        test.finish();
    }

    #[test]
    fn keeps_time() {
        checks::outside::expect_fixed_timestep(&PROJECT);
    }
}

mod jump {
    use super::*;

    #[test]
    fn an_arc() {
        let rule = "A press on the ground sets the speed to -11 and sends `jumped`. Each tick, that \
                    one too, adds 0.75 to the speed and then moves the fox, until the ground stops it.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE, JUMPED]);
        let ticks = [9, 10, 11, 12, 23, 24, 37, 38, 39];
        test.show("a press on tick 10", 0, "10", &ticks, &[FOX, JUMPED]);
        test.hidden(
            "a click, which is a press too",
            0,
            &mut scripted("1@300:100", 58),
        );
        test.finish();
    }

    #[test]
    fn only_from_the_ground() {
        let rule = "A press does nothing unless the fox is standing on the ground when the tick \
                    begins, and is not kept for later.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE, JUMPED]);
        let case = "presses on ticks 1, 15, 29 and 31";
        test.show(
            case,
            0,
            "1, 15, 29, 31",
            &[1, 15, 16, 28, 29, 30, 31],
            &[FOX, JUMPED],
        );
        for second in [2, 14, 15, 28, 29, 30] {
            let case = format!("presses on ticks 1 and {second}");
            test.hidden(&case, 0, &mut scripted(&format!("1, {second}"), 58));
        }
        test.finish();
    }

    #[test]
    fn is_drawn_in_the_air() {
        let mut sightings = Sightings::new(&PROJECT, "the fox");
        let choose =
            |tick, report: &Report| report.rects("fox").find(|it| it.y < 170.0 && tick % 5 == 0);
        sightings.search("two jumps", 0, &mut scripted("1, 31", 58), &choose);
        sightings.finish();
    }
}

mod obstacles {
    use super::*;

    #[test]
    fn the_first_enters() {
        let rule = "The first obstacle enters on tick 60, at x = 480. From the next tick on, it \
                    moves left at the pace.";
        let seeds = Vec::from_iter(KINDS.iter().map(|kind| (kind, seed_that_begins_with(kind))));
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE, IN_VIEW]);
        for (kind, seed) in seeds {
            let case = format!("a run that begins with a {kind}");
            test.show(&case, seed, "", &[59, 60, 61, 100], &[IN_VIEW]);
        }
        test.finish();
    }

    #[test]
    fn more_follow_at_random() {
        let rule = "Each later obstacle enters at x = 480, from 45 to 65 ticks after the last. \
                    The wait and the kind are chosen afresh for each.";
        expect_variety(rule, &[FOX, DISTANCE, IN_VIEW], |courses| {
            if courses.iter().all(|course| *course == courses[0]) {
                return Some("some seed whose obstacles differ from another's".to_string());
            }
            let pairs = || courses.iter().flat_map(|course| course.windows(2));
            for (first, then) in KINDS
                .iter()
                .flat_map(|a| KINDS.iter().map(move |b| (*a, *b)))
            {
                if !pairs().any(|pair| (pair[0].1, pair[1].1) == (first, then)) {
                    return Some(format!("some {then} straight after a {first}"));
                }
            }
            let threes = || courses.iter().flat_map(|course| course.windows(3));
            if !threes().any(|it| it[0].1 == it[1].1 && it[1].1 == it[2].1) {
                return Some("some kind three times running".to_string());
            }
            if !threes().any(|it| it[2].0 - it[1].0 != it[1].0 - it[0].0) {
                return Some("some run with two different waits".to_string());
            }
            let is_missing = |wait: &u64| !pairs().any(|pair| pair[1].0 - pair[0].0 == *wait);
            let missing = [45, 65, 54].into_iter().find(is_missing)?;
            Some(format!("some wait of {missing} ticks"))
        });
    }

    #[test]
    fn the_chances_are_equal() {
        let rule = "Each obstacle, a reused one too, gets its kind and its wait afresh. The three \
                    kinds have equal chances, and so have the waits from 45 to 65 ticks.";
        // Each group, its chance, and the nearest that a likely slip gives.
        let third = |name| (name, 1.0 / 3.0, [2.0 / 9.0, 0.5]);
        let groups = [
            third("stumps"),
            third("crows"),
            third("rivers"),
            third("after a wait of 45 to 51"),
            third("after a wait of 52 to 58"),
            third("after a wait of 59 to 65"),
            ("after a wait of 45 or 65", 2.0 / 21.0, [0.05, 0.2]),
        ];
        let mut test = Playtest::new(&PROJECT, rule, &[IN_VIEW]);
        let (mut counts, mut total, mut evidence) = ([0; 7], 0, [Evidence::Unclear; 7]);
        let mut spares_change = false;
        for seed in scattered_seeds(300) {
            if evidence.contains(&Evidence::Unfair) || evidence == [Evidence::Fair; 7] {
                break;
            }
            let entries = course(&mut test, seed, 9);
            spares_change |= shows_a_change_of_kind(&entries);
            // An eleventh enters in time only after short waits, so it would tilt the count.
            for pair in entries.windows(2).take(9) {
                let (kind, wait) = (pair[1].1, pair[1].0 - pair[0].0);
                counts[KINDS.iter().take_while(|it| **it != kind).count()] += 1;
                counts[3 + usize::from(wait > 51) + usize::from(wait > 58)] += 1;
                counts[6] += u32::from(wait == 45 || wait == 65);
                total += 1;
            }
            for (at, (_, chance, rivals)) in groups.into_iter().enumerate() {
                evidence[at] = weigh(counts[at], total, chance, rivals);
            }
            // Spares that keep their kinds tilt it too, but that is for the next milestone to say.
            if !spares_change {
                evidence[..KINDS.len()].fill(Evidence::Fair);
            }
        }
        test.finish();
        if let Some(at) = evidence.iter().position(|it| *it == Evidence::Unfair) {
            let (name, chance, _) = groups[at];
            fail(
                rule,
                &[&format!("{total} obstacles, over many seeds")],
                &format!("about {:.0} {name}", f64::from(total) * chance),
                &format!("{} {name}", counts[at]),
            );
        }
    }

    #[test]
    fn a_seed_repeats() {
        let rule = "The same seed and the same presses give the same obstacles.";
        let mut test = Playtest::new(&PROJECT, rule, &[IN_VIEW]);
        let [once, again] = [5, 5].map(|seed| course(&mut test, seed, 6));
        test.finish();
        let phrase = |entry: &Entry| format!("a {} on tick {}", entry.1, entry.0);
        if let Some((first, second)) = once.iter().zip(&again).find(|(a, b)| a != b) {
            fail(
                rule,
                &[&"seed 5, played twice"],
                &(phrase(first) + ", as before"),
                &phrase(second),
            );
        }
    }

    #[test]
    fn each_is_drawn() {
        for kind in KINDS {
            let pick = |all: &[(&str, Rect)]| all.iter().find(|it| it.0 == *kind).map(|it| it.1);
            expect_drawn(&format!("the {kind}"), &pick);
        }
        expect_drawn("the nearer of two obstacles", &|all| {
            all.get(1).map(|_| all[0].1)
        });
        expect_drawn("the further of two obstacles", &|all| {
            all.get(1).map(|it| it.1)
        });
    }

    #[test]
    fn is_drawn_from_edge_to_edge() {
        // Half of a smaller box is too easily mimicked by a tree.
        expect_drawn_at("a river that is coming in", |it| {
            it.width == 80.0 && it.centre().x <= 480.0 && it.right() > 480.0
        });
        expect_drawn_at("a river that is going out", |it| {
            it.width == 80.0 && it.x < 0.0 && it.centre().x >= 0.0
        });
        expect_drawn_at("an obstacle behind the fox", |it| {
            it.x >= 0.0 && it.right() <= 50.0
        });
    }

    /// The colours of the ground's rows: within 30 pixels of an obstacle, and elsewhere.
    fn near_and_far(now: &mut Moment) -> [Vec<u32>; 2] {
        let (boxes, mut colours) = (obstacles_in(now.expected()), [Vec::new(), Vec::new()]);
        for row in now.frame().pixels.chunks(480).skip(222) {
            for (x, &colour) in (0..).zip(row) {
                let is_far =
                    |rect: Rect| !(rect.x - 30.0..rect.right() + 30.0).contains(&(x as f32));
                colours[usize::from(boxes.iter().all(|it| is_far(it.1)))].push(colour);
            }
        }
        colours
    }

    #[test]
    fn stays_in_its_box_at_the_edges() {
        let rule = "An obstacle's picture goes with its box over the edges of the world. It does not \
                    stop there, turn back or wrap round.";
        let (case, seed) = ("a jump over a first river", seed_that_begins_with("river"));
        let mut pilot = |tick, report: &Report| (tick <= 171).then(|| careful_input(report).into());
        // The river's own colours are those that come with it, and show nowhere else in mid-run.
        let (mut scenery, mut river, mut earlier) = (HashSet::new(), Vec::new(), Vec::new());
        observe(&PROJECT, rule, case, seed, &mut pilot, &mut |now| {
            if [59, 84, 100].contains(&now.session().ticks()) {
                let [near, far] = near_and_far(now);
                scenery.extend(far);
                earlier = std::mem::replace(&mut river, near);
            }
        });
        let mut own = HashSet::<u32>::from_iter(earlier);
        own.retain(|it| !scenery.contains(it));
        river.retain(|it| own.contains(it));
        let own = HashSet::<u32>::from_iter(river.iter().copied());
        observe(&PROJECT, rule, case, seed, &mut pilot, &mut |now| {
            // Its left edge is at 475, 440, -40 and -75.
            if [61, 68, 164, 171].contains(&now.session().ticks()) {
                let [_, far] = near_and_far(now);
                let astray = far.iter().filter(|it| own.contains(it)).count();
                if astray > (river.len() / 3).max(96) {
                    let rect = obstacles_in(now.expected())[0].1;
                    let expected = format!("the river only in the box {}", rect.show());
                    now.fail(
                        &[rect],
                        &expected,
                        "much of its picture is away from that box",
                    );
                }
            }
        });
    }
}

mod pool {
    use super::*;

    #[test]
    fn an_obstacle_leaves() {
        let rule = "An obstacle leaves play on the tick that takes its right edge to 0 or less.";
        let mut test = Playtest::new(&PROJECT, rule, &[OBSTACLES]);
        for seed in 0..4 {
            course(&mut test, seed, 9);
        }
        test.finish();
    }

    #[test]
    fn spares_are_used_again() {
        let rule = "`created` counts the obstacles made from nothing. One is made only when there \
                    is no spare of any kind, and one that leaves is a spare on that same tick.";
        let mut test = Playtest::new(&PROJECT, rule, &[OBSTACLES, CREATED]);
        test.show("no input", 0, "", &[0, 59, 60, 104, 125], &[CREATED]);
        for seed in 10..18 {
            course(&mut test, seed, 9);
        }
        test.finish();
    }

    #[test]
    fn one_leaves_as_another_enters() {
        let rule = "An obstacle that leaves is a spare before any enters on that same tick.";
        let mut test = Playtest::new(&PROJECT, rule, &[OBSTACLES, CREATED]);
        // It happens about once in thirty entries, and shows only while there is no other spare.
        let mut has_happened = false;
        for seed in 0..400 {
            let mut count_before = 0;
            test.hidden("jumps that clear everything", seed, &mut |tick, report| {
                let in_play = obstacles_in(report);
                let has_entered = in_play.last().is_some_and(|it| it.1.x == 480.0);
                has_happened |= has_entered && in_play.len() == count_before;
                count_before = in_play.len();
                careful(9)(tick, report).filter(|_| value(report, "created") < 3.0)
            });
            if has_happened {
                break;
            }
        }
        test.finish();
    }

    #[test]
    fn a_spare_changes_its_kind() {
        let rule = "An obstacle that is used again gets its kind afresh, at random.";
        expect_variety(rule, &[OBSTACLES, CREATED], |courses| {
            let lacking = "some spare that comes back as a kind that its run never created";
            (!courses.iter().any(|it| shows_a_change_of_kind(it))).then(|| lacking.to_string())
        });
    }

    #[test]
    fn a_reused_one_is_drawn() {
        for &kind in KINDS {
            let thing = format!("a {kind} that was created as another kind");
            look_for(&thing, 9, &|tick, report| {
                let found = in_the_clear(tick, report)
                    .into_iter()
                    .find(|it| it.0 == kind)?;
                (value(report, kind) == 0.0).then_some(found.1)
            });
        }
    }
}

mod crash {
    use super::*;

    const ALL: [Watch; 5] = [FOX, OBSTACLES, DISTANCE, CREATED, CRASHES];

    #[test]
    fn into_a_stump() {
        let rule = "When all has moved, a fox that overlaps a stump sends `died:stump`; sharing an \
                    edge is not enough. After that nothing changes, and no event is sent.";
        let seed = seed_that_begins_with("stump");
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let (case, ticks) = (
            "no jump at a first stump, and a press on tick 140",
            [135, 136, 137, 138, 140, 220],
        );
        test.show(case, seed, "140", &ticks, &[FOX, NEAR, DISTANCE, CRASHES]);
        test.finish();
    }

    #[test]
    fn into_a_crow() {
        let rule = "A fox on the ground passes under a crow. One that overlaps it sends `died:crow`, \
                    and stays where it is.";
        let seed = seed_that_begins_with("crow");
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let shown = [FOX, NEAR, CRASHES];
        test.show(
            "no jump at a first crow",
            seed,
            "",
            &[137, 142, 150],
            &shown,
        );
        test.show(
            "a press on tick 140",
            seed,
            "140",
            &[139, 140, 141, 200],
            &shown,
        );
        test.finish();
    }

    const EXACTLY: &str = "The fox dies exactly when its box overlaps a stump's or a crow's, \
                           once both have moved. A river is not solid.";

    #[test]
    fn jumps_that_just_clear_a_stump_or_just_fail() {
        let mut test = Playtest::new(&PROJECT, EXACTLY, &ALL);
        jump_at(&mut test, "stump", &[30, 21, 20, 8, 7], 4);
        test.finish();
    }

    #[test]
    fn jumps_that_just_clear_a_crow_or_just_fail() {
        let mut test = Playtest::new(&PROJECT, EXACTLY, &ALL);
        jump_at(&mut test, "crow", &[34, 33, 17, 16, 12, 11, -5, -6], 4);
        test.finish();
    }
}

mod river {
    use super::*;

    const ALL: [Watch; 5] = [FOX, OBSTACLES, DISTANCE, CREATED, DEATHS];

    #[test]
    fn the_fox_sinks() {
        let rule = "While x = 80 is strictly between a river's banks, the fox falls from the speed \
                    of 0 that the ground left it. Feet that pass y = 234 stop on it, `died:river` \
                    is sent, and nothing changes after that.";
        let seed = seed_that_begins_with("river");
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let ticks = [140, 141, 142, 145, 146, 147, 220];
        test.show(
            "no jump at a first river",
            seed,
            "",
            &ticks,
            &[FOX, NEAR, DEATHS],
        );
        test.finish();
    }

    #[test]
    fn early_and_late_jumps() {
        let rule = "Only a fox whose feet are at exactly y = 222 can jump. The far bank lifts a \
                    sinking fox onto the ground, before the death line is tested.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        jump_at(&mut test, "river", &[37, 36, 23, 22, 21, 8, 7, 3], 5);
        test.finish();
    }
}

mod score {
    use super::*;

    const ALL: [Watch; 6] = [FOX, OBSTACLES, DISTANCE, CREATED, SCORE, EVENTS];

    #[test]
    fn a_point_for_each() {
        let rule = "Each obstacle, reused or not, gives 1 point and sends `scored` once: on the \
                    tick that takes its right edge to 60 or less.";
        let seed = seed_that_begins_with("stump");
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let shown = [NEAR, SCORE, EVENTS];
        test.show(
            "a jump over a first stump",
            seed,
            "128",
            &[0, 147, 148, 149],
            &shown,
        );
        for seed in 0..6 {
            course(&mut test, seed, 9);
        }
        test.finish();
    }

    #[test]
    fn the_pace_rises() {
        let rule = "The pace is 5, and 1 more for each whole 10 points, up to 9. From the tick \
                    after the point, the distance and every obstacle move at the new pace.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        for seed in 0..3 {
            course(&mut test, seed, 62);
        }
        test.finish();
    }

    #[test]
    fn the_picture_keeps_pace() {
        // A picture that is too slow has fallen well behind by the middle of the world.
        look_for("an obstacle at the top pace", 62, &|tick, report| {
            let found = in_the_clear(tick, report)
                .into_iter()
                .find(|it| it.1.x < 280.0)?;
            (value(report, "score") >= 40.0).then_some(found.1)
        });
    }
}

mod game {
    use super::*;

    #[test]
    fn whole_games() {
        let rule = "A whole game follows the rules, in the order of a tick.";
        let mut test = Playtest::new(
            &PROJECT,
            rule,
            &[FOX, OBSTACLES, DISTANCE, CREATED, SCORE, EVENTS],
        );
        let mut dice = Dice::new(2);
        for seed in 100..110 {
            let (kind, from) = (dice.pick(KINDS), dice.int(0, 42) as u32);
            let leads = [dice.int(15, 36), dice.int(-6, 14)];
            let mut pilot = daring(kind, from, &leads);
            let case = format!("careful play, then a rash jump at a {kind}");
            test.hidden(&case, seed, &mut |tick, report| {
                let is_click = tick % 2 == 0;
                let input = pilot(tick, report)?;
                Some(if input.pressed && is_click {
                    Input::click_at(Vec2::new(9.0, 9.0))
                } else {
                    input
                })
            });
        }
        test.finish();
    }
}
