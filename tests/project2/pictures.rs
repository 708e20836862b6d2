//! What project 2's frames must show.
//!
//! The fox's twin is the same game with a jump more or less. An obstacle's is the same tick on
//! another seed.

use std::collections::HashSet;

use checks::Show;
use checks::outside::difference::{colour, differs};
use checks::outside::{
    Action, Choice, Glimpse, Overview, Play, Sightings, expect_glimpses, expect_painted, pressing,
    scattered_seeds,
};
use platform::{Input, Rect, Report};

use super::pilots::{careful, careful_input, daring, obstacles_in, seed_that_begins_with, value};
use super::{KINDS, PROJECT};

/// Plays carefully until `score` obstacles are behind.
fn careful_game(seed: u64, score: u32) -> Play {
    let mut pilot = careful(score);
    let pilot = Box::new(move |tick, report: &Report| pilot(tick, report).map(Action::from));
    Play::new(&PROJECT, "jumps that clear everything", seed, pilot)
}

fn the_fox(report: &Report) -> Rect {
    report.rects("fox").next().expect("the model has one")
}

pub fn fox_at_the_start() {
    let mut game = Play::new(&PROJECT, "no input", 0, pressing("", 58));
    let mut sightings = Sightings::new("the fox");
    let choose = |tick, report: &Report| (tick % 7 == 0).then(|| the_fox(report));
    sightings.search(&mut game, None, &choose);
    sightings.finish();
}

/// Scenery that slides may leave a gap once it has gone some way.
pub fn painted_as_it_scrolls() {
    let pilot = |tick, report: &Report| (tick <= 500).then(|| careful_input(report).into());
    let mut game = Play::new(&PROJECT, "jumps that clear everything", 0, Box::new(pilot));
    for tick in [50, 140, 270, 500] {
        game.advance_to(tick);
        expect_painted(&game);
    }
}

pub fn fox_in_the_air_and_on_the_ground() {
    let mut games = [("two jumps", "1, 31"), ("no input", "")]
        .map(|(case, presses)| Play::new(&PROJECT, case, 0, pressing(presses, 58)));
    let mut sightings = [Sightings::new("the fox"), Sightings::new("the fox")];
    // On these ticks, the one fox is well above the other.
    for tick in [8, 13, 18, 21, 38, 43, 48, 51] {
        games.iter_mut().for_each(|it| _ = it.advance_to(tick));
        for at in 0..2 {
            if sightings[at].wants_more() {
                let fox = the_fox(games[at].expected());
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
fn look_for(things: &[(&str, &Choice)]) {
    let mut all = Vec::from_iter(things.iter().map(|it| Sightings::new(it.0)));
    for seeds in scattered_seeds(120).chunks(2) {
        let (mut game, mut twin) = (careful_game(seeds[0], 9), None);
        while all.iter().any(Sightings::wants_more) && game.advance() {
            for ((_, choose), sightings) in things.iter().zip(&mut all) {
                if sightings.wants_more()
                    && let Some(rect) = choose(game.tick(), game.expected())
                {
                    let twin = twin.get_or_insert_with(|| careful_game(seeds[1], 11));
                    twin.advance_to(game.tick());
                    sightings.look(&game, Some(twin), rect);
                }
            }
        }
        if !all.iter().any(Sightings::wants_more) {
            break;
        }
    }
    all.into_iter().for_each(Sightings::finish);
}

/// Each is looked for from the tick on which it is first wholly in the world.
pub fn first_obstacle_of_each_kind() {
    let seeds = Vec::from_iter(KINDS.iter().map(|kind| seed_that_begins_with(kind)));
    // The twin's own first obstacle is at the same x, so it is the kind that is furthest off.
    for (kind, twin) in [(0, 1), (1, 2), (2, 1)] {
        let new_pair = || {
            [kind, twin].map(|it| {
                let case = format!("a run that begins with a {}", KINDS[it]);
                Play::new(&PROJECT, &case, seeds[it], pressing("", 130))
            })
        };
        let in_view = |_, report: &Report| report.rects(KINDS[kind]).find(|it| it.right() <= 480.0);
        let now_and_then = |tick, report: &Report| {
            in_view(tick, report).filter(|it| (480.0 - it.right()) % 35.0 == 0.0)
        };
        let [mut game, mut twin] = new_pair();
        let mut sightings = Sightings::new(&format!("the {}", KINDS[kind]));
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
    look_for(&[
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
            let expected = format!("the river only in the box {}", rect.show());
            game.fail(
                rule,
                &[rect],
                &expected,
                "much of its picture is away from that box",
            );
        }
    }
}

pub fn reused_obstacles() {
    let reused = |kind: &'static str| {
        move |tick, report: &Report| {
            let found = in_the_clear(tick, report)
                .into_iter()
                .find(|it| it.0 == kind)?;
            (value(report, kind) == 0.0).then_some(found.1)
        }
    };
    look_for(&[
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
            (value(report, "score") >= score).then_some(found.1)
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
    let late = |label: &'static str, is_so: fn(&Rect) -> bool| {
        move |report: &Report| {
            report
                .rects(label)
                .find(is_so)
                .filter(|_| value(report, "score") >= 7.0)
        }
    };
    let is_ahead = |it: &Rect| it.x > 110.0 && it.right() <= 480.0;
    let moments = [
        ("the fox on the ground", late("fox", |it| it.y == 198.0)),
        ("the fox in the air", late("fox", |it| it.y < 170.0)),
        ("the stump", late("stump", is_ahead)),
        ("the crow", late("crow", is_ahead)),
        ("the river", late("river", is_ahead)),
    ];
    let mut glimpses = Vec::from_iter(moments.iter().map(|it| Glimpse::new(it.0, &it.1)));
    let seeds = scattered_seeds(60);
    expect_glimpses(&mut glimpses, 0, &|count| {
        [0, 1].map(|it| careful_game(seeds[count as usize * 2 + it], 20))
    });
}

pub fn overview() {
    let mut overview = Overview::default();
    for kind in KINDS {
        let mut pilot = daring(kind, 0, &[]);
        let pilot = move |tick, report: &Report| {
            let input = pilot(tick, report)?;
            Some(
                if *kind == "crow" && tick == 100 {
                    Input::PRESS
                } else {
                    input
                }
                .into(),
            )
        };
        let case = format!("a run that begins with a {kind}");
        let mut game = Play::new(
            &PROJECT,
            &case,
            seed_that_begins_with(kind),
            Box::new(pilot),
        );
        game.advance_to(110);
        overview.add(&game, &format!("a {kind} is nearest"));
        if *kind == "river" {
            game.advance_to(180);
            overview.add(&game, "after a fall");
        }
    }
    overview.finish(
        "No check can read your words and numbers, or tell whether each thing has the right \
         picture and fits its box. See for yourself, with the boxes that you report in red:",
    );
}
