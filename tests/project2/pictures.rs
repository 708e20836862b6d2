//! What project 2's frames must show.
//!
//! The fox's twin is the same game with a jump more or less. An obstacle's is the same tick on
//! another seed.

use std::collections::HashSet;

use checks::outside::difference::{colour, differs};
use checks::outside::{
    Bot, Choice, Expected, Moment, Overview, Play, Sightings, expect_glimpses, expect_painted,
    look_for, scattered_seeds,
};
use checks::{Show, phrase};
use platform::{Rect, Report};

use super::PROJECT;
use super::bots::{CAREFUL, careful, careful_input, obstacles_in, seed_that_begins_with};
use super::model::KINDS;

fn careful_game(seed: u64, score: u32) -> Play {
    Play::new(&PROJECT, seed, careful(score))
}

/// Plays `presses` up to tick `last`, on a seed whose first obstacle is a `kind`.
fn beginning_with(kind: &str, presses: &str, last: u64) -> Play {
    let bot = Bot::scripted(
        &phrase("a run that begins with a {kind}", &[&kind]),
        presses,
        last,
    );
    Play::new(&PROJECT, seed_that_begins_with(kind), bot)
}

pub fn fox_at_the_start() {
    let mut game = Play::new(&PROJECT, 0, Bot::scripted("no input", "", 58));
    let mut sightings = Sightings::new("the fox");
    let choose = |tick, report: &Report| (tick % 7 == 0).then(|| report.the("fox"));
    sightings.search(&mut game, None, &choose);
    sightings.finish();
}

/// Scenery that slides may leave a gap once it has gone some way.
pub fn painted_as_it_scrolls() {
    let bot = Bot::new(CAREFUL, |_, report| Some(careful_input(report)));
    let mut game = Play::new(&PROJECT, 0, bot);
    for tick in [50, 140, 270, 500] {
        game.advance_to(tick);
        expect_painted(&game);
    }
}

pub fn fox_in_the_air_and_on_the_ground() {
    let mut games = [("two jumps", "1, 31"), ("no input", "")]
        .map(|(case, presses)| Play::new(&PROJECT, 0, Bot::scripted(case, presses, 58)));
    let mut sightings = [Sightings::new("the fox"), Sightings::new("the fox")];
    // On these ticks, the one fox is well above the other.
    for tick in [8, 13, 18, 21, 38, 43, 48, 51] {
        games.iter_mut().for_each(|it| _ = it.advance_to(tick));
        for at in 0..2 {
            if sightings[at].wants_more() {
                let fox = games[at].expected().the("fox");
                sightings[at].look(&games[at], Some(&games[1 - at]), fox);
            }
        }
    }
    sightings.into_iter().for_each(Sightings::finish);
}

/// The obstacles that are clear of the fox and of the edge, on every seventh tick.
fn in_the_clear(tick: u64, report: &Report) -> Vec<(&'static str, Rect)> {
    let mut in_view = obstacles_in(report);
    in_view.retain(|it| tick.is_multiple_of(7) && it.1.x > 110.0 && it.1.right() < 470.0);
    in_view
}

/// Looks for several things in the same careful games, at the first pace.
fn look_for_all(things: &[(&str, &Choice)]) {
    let things = Vec::from_iter(things.iter().map(|it| (Sightings::new(it.0), it.1)));
    let seeds = scattered_seeds(120);
    let new_pair = |it: &[u64]| [careful_game(it[0], 9), careful_game(it[1], 11)];
    look_for(things, &mut seeds.chunks(2).map(new_pair));
}

/// Each is looked for from the tick on which it is first wholly in the world.
pub fn first_obstacle_of_each_kind() {
    // The twin's own first obstacle is at the same x, so it is the kind that is furthest off.
    for (kind, twin) in [("stump", "crow"), ("crow", "river"), ("river", "crow")] {
        let new_pair = || [kind, twin].map(|it| beginning_with(it, "", 130));
        let in_view = |_, report: &Report| report.rects(kind).find(|it| it.right() <= 480.0);
        let now_and_then = |tick, report: &Report| {
            in_view(tick, report).filter(|it| (480.0 - it.right()) % 35.0 == 0.0)
        };
        let [mut game, mut twin] = new_pair();
        let mut sightings = Sightings::new(&phrase("the {kind}", &[&kind]));
        sightings.search(&mut game, Some(&mut twin), &now_and_then);
        if sightings.has_failed() {
            let [mut game, mut twin] = new_pair();
            sightings.look_again(&mut game, &mut twin, &in_view);
        }
        sightings.finish();
    }
}

pub fn later_obstacles() {
    let of_two = |which: usize| {
        move |tick, report: &Report| {
            let all = in_the_clear(tick, report);
            (all.len() > 1).then(|| all[which].1)
        }
    };
    let at = |is_there: fn(&Rect) -> bool| {
        move |_, report: &Report| obstacles_in(report).iter().map(|it| it.1).find(is_there)
    };
    look_for_all(&[
        ("the nearer of two obstacles", &of_two(0)),
        ("the further of two obstacles", &of_two(1)),
        // Half of a smaller box is too easily mimicked by a tree.
        (
            "a river that is coming in",
            &at(|it| it.width == 80.0 && it.centre().x <= 480.0 && it.right() > 480.0),
        ),
        (
            "a river that is going out",
            &at(|it| it.width == 80.0 && it.x < 0.0 && it.centre().x >= 0.0),
        ),
        (
            "an obstacle behind the fox",
            &at(|it| it.x >= 0.0 && it.right() <= 50.0),
        ),
    ]);
}

/// The colours of the ground's rows: within 30 pixels of an obstacle, and elsewhere. Whatever is
/// the same in the `twin` is no obstacle, and is left out.
fn near_and_far(game: &Play, twin: Option<&Play>) -> [Vec<u32>; 2] {
    let (boxes, mut colours) = (obstacles_in(game.expected()), [Vec::new(), Vec::new()]);
    let (frame, twin) = (game.frame(), twin.map(|it| it.frame()));
    for x in 0..480 {
        let is_far = |rect: Rect| !(rect.x - 30.0..rect.right() + 30.0).contains(&(x as f32));
        let column = (222..270).filter(|&y| twin.is_none_or(|twin| differs(frame, twin, (x, y))));
        colours[usize::from(boxes.iter().all(|it| is_far(it.1)))]
            .extend(column.map(|y| colour(frame, (x, y))));
    }
    colours
}

pub fn cut_off_at_the_edges() {
    let rule = "An obstacle's picture goes with its box over the edges of the world. It does not \
                stop there, turn back or wrap round.";
    let [river, crow] = ["river", "crow"].map(seed_that_begins_with);
    // The river's own colours are those that come with it, and show nowhere else in mid-run.
    let mut game = careful_game(river, 9);
    let (mut scenery, mut own, mut earlier) = (HashSet::new(), Vec::new(), HashSet::new());
    for tick in [59, 84, 100] {
        game.advance_to(tick);
        let [near, mut far] = near_and_far(&game, None);
        far.dedup();
        scenery.extend(far);
        earlier = HashSet::from_iter(std::mem::replace(&mut own, near));
    }
    own.retain(|it| earlier.contains(it) && !scenery.contains(it));
    let (size, own) = (own.len(), HashSet::<u32>::from_iter(own));

    let [mut game, mut twin] = [river, crow].map(|seed| careful_game(seed, 9));
    // Its left edge is at 475, 440, -40 and -75.
    for tick in [61, 68, 164, 171] {
        game.advance_to(tick);
        twin.advance_to(tick);
        let [_, far] = near_and_far(&game, Some(&twin));
        if far.iter().filter(|it| own.contains(it)).count() > (size / 3).max(96) {
            let rect = obstacles_in(game.expected())[0].1;
            let expected = phrase("the river only in the box {rect}", &[&rect.show()]);
            let yours = "much of its picture is away from that box";
            game.fail(rule, &[rect], &expected, yours);
        }
    }
}

pub fn reused_obstacles() {
    let reused = |kind: &'static str| {
        move |tick, report: &Report| {
            let found = in_the_clear(tick, report)
                .into_iter()
                .find(|it| it.0 == kind)?;
            (report.number(kind) == 0.0).then_some(found.1)
        }
    };
    look_for_all(&[
        ("a stump that was created as another kind", &reused("stump")),
        ("a crow that was created as another kind", &reused("crow")),
        ("a river that was created as another kind", &reused("river")),
    ]);
}

/// No two seeds have come the same distance once the pace has risen, so there is no twin.
pub fn obstacles_at_the_top_pace() {
    let look = |thing, score: f32| {
        let mut sightings = Sightings::new(thing);
        // A picture that is too slow has fallen well behind by the middle of the world.
        sightings.search(&mut careful_game(0, 62), None, &|tick, report| {
            let found = in_the_clear(tick, report)
                .into_iter()
                .find(|it| it.1.x < 280.0)?;
            (report.number("score") >= score).then_some(found.1)
        });
        sightings
    };
    let at_the_top = look("an obstacle at the top pace", 40.0);
    if at_the_top.has_failed() {
        // The fault is plainest at the top, but most likely began here.
        look("an obstacle after the pace has risen", 11.0).finish();
    }
    at_the_top.finish();
}

pub fn everything_late_in_a_run() {
    // Each is known by its size. An obstacle is looked at only while it is ahead of the fox.
    let moments: [Moment; 5] = [
        ("the fox on the ground", |_, it| {
            it.x == 60.0 && it.y == 198.0
        }),
        ("the fox in the air", |_, it| it.x == 60.0 && it.y < 170.0),
        ("the stump", |_, it| it.width == 20.0),
        ("the crow", |_, it| it.width == 30.0),
        ("the river", |_, it| it.width == 80.0),
    ];
    let late = |report: &Report| {
        let obstacles = obstacles_in(report).into_iter().map(|it| it.1);
        let ahead = obstacles.filter(|it| it.x > 110.0 && it.right() <= 480.0);
        let boxes = report.rects("fox").chain(ahead);
        Vec::from_iter(boxes.filter(|_| report.number("score") >= 7.0))
    };
    let seeds = scattered_seeds(60);
    expect_glimpses(&moments, late, 0, &|count| {
        [0, 1].map(|it| careful_game(seeds[count as usize * 2 + it], 20))
    });
}

pub fn overview() {
    let mut overview = Overview::default();
    for &kind in KINDS {
        let mut game = beginning_with(kind, if kind == "crow" { "100" } else { "" }, 180);
        game.advance_to(110);
        overview.add(&game, &phrase("a {kind} is nearest", &[&kind]));
        if kind == "river" {
            game.advance_to(180);
            overview.add(&game, "after a fall");
        }
    }
    overview.finish("whether each thing has the right picture and fits its box");
}
