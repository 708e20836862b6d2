//! What project 1's frames must show.

use checks::outside::difference::{EVERYWHERE, are_scattered, changes, differs, is_away};
use checks::outside::{
    Bot, Expected, Moment, Overview, Play, Sightings, expect_glimpses, is_hidden, unjudged,
};
use checks::{Show, phrase};
use platform::{Rect, Report};

use super::PROJECT;
use super::bots::clicker;

/// A score or a clock that is nearer than this to the firefly's box may only be its glow.
const GLOW: f32 = 48.0;

fn player(misses: u64, catches: &[u64]) -> Play {
    Play::new(&PROJECT, 0, clicker(misses, catches))
}

pub fn firefly_at_the_start() {
    let (game, mut sightings) = (player(0, &[]), Sightings::new("the firefly"));
    sightings.look(&game, None, game.expected().the("firefly"));
    sightings.finish();
}

/// Until a catch can move it, the only twin is the same game at another tick.
pub fn firefly_in_flight() {
    let mut game = Play::new(&PROJECT, 0, Bot::scripted("no input", "", 75));
    let mut start = Play::new(&PROJECT, 0, Bot::scripted("no input", "", 0));
    let mut sightings = Sightings::new("the firefly");
    let choose =
        |tick, report: &Report| (tick >= 25 && tick % 6 == 1).then(|| report.the("firefly"));
    sightings.search(&mut game, Some(&mut start), &choose);
    sightings.finish();
}

pub fn firefly_after_a_catch() {
    let (mut game, mut twin) = (player(0, &[110]), player(0, &[10]));
    let mut sightings = Sightings::new("the firefly");
    let choose =
        |tick, report: &Report| (tick >= 110 && tick % 37 == 36).then(|| report.the("firefly"));
    sightings.search(&mut game, Some(&mut twin), &choose);
    sightings.finish();
}

/// Looks in two games with twelve catches, of which one has its `misses` too.
fn expect_glimpses_at(moments: &[Moment], misses: u64) {
    let catches = |first: u64| Vec::from_iter((0..12).map(|it| first + it * 9));
    expect_glimpses(moments, |it| vec![it.the("firefly")], 0, &|count| {
        let twin = player(0, &[&[2], &catches(450)[1..]].concat());
        [player(misses, &catches(500 + count)), twin]
    });
}

pub fn firefly_wherever_it_goes() {
    let moments: [Moment; 7] = [
        ("the firefly on its way left", |it, _| {
            it.number("across") < 0.0
        }),
        ("the firefly on its way up", |it, _| it.number("down") < 0.0),
        ("the firefly at the left", |_, rect| rect.x < 30.0),
        ("the firefly at the right", |_, rect| rect.x > 282.0),
        ("the firefly at the top", |_, rect| rect.y < 110.0),
        ("the firefly at the bottom", |_, rect| rect.y > 490.0),
        ("the firefly at a score of 12", |it, _| {
            it.number("score") == 12.0
        }),
    ];
    expect_glimpses_at(&moments, 0);
}

pub fn firefly_as_time_runs_out() {
    let moments: [Moment; 2] = [
        ("the firefly after a miss", |it, _| {
            it.number("ticks_left") < 1040.0
        }),
        ("the firefly in the last seconds", |it, _| {
            (1.0..180.0).contains(&it.number("ticks_left"))
        }),
    ];
    expect_glimpses_at(&moments, 1);
}

/// The game on tick `last`, and the firefly's boxes of the last second, newest first.
fn after_catches(catches: &[u64], last: u64) -> (Play, Vec<Rect>) {
    let (mut game, mut trail) = (player(0, catches), Vec::new());
    for tick in (last - 60..=last).step_by(5) {
        game.advance_to(tick);
        trail.splice(..0, game.session().report().rects("firefly"));
    }
    (game, trail)
}

const SCORE_RULE: &str = "The picture shows the score, away from the firefly.";

#[track_caller]
fn fail_to_show(game: &Play, score: u64, other: u64) -> ! {
    let expected = phrase("a picture that shows a score of {score}", &[&score]);
    let yours = phrase(
        "away from the firefly, it is the same as with a score of {other}",
        &[&other],
    );
    game.fail(SCORE_RULE, &[], &expected, &yours)
}

/// The plainest case, for a game with nothing else that a catch could change.
pub fn score_changes_the_picture(low: u64, high: u64) {
    let [(one, trail), (other, other_trail)] =
        [low, high].map(|score| after_catches(&Vec::from_iter(10..10 + score), 100));
    let changed = changes(one.frame(), other.frame(), EVERYWHERE);
    if !changed
        .iter()
        .any(|it| is_away(*it, &[trail[0], other_trail[0]], 12.0))
    {
        fail_to_show(&other, high, low);
    }
}

/// Each pair of games has its fireflies meet on tick 870, the one with a score of 1 and the other
/// with 4. The three meetings are far apart, so whatever differs in all three is the score.
pub fn score_apart_from_decoration() {
    let pairs: [[&[u64]; 2]; 3] = [
        [&[400], &[90, 100, 110, 290]],
        [&[325], &[10, 20, 30, 109]],
        [&[58], &[10, 20, 30, 323]],
    ];
    let (mut games, mut in_all, mut far_from_the_firefly) = (Vec::new(), Vec::new(), 0);
    for pair in pairs {
        let [(low, trail), (high, other_trail)] = pair.map(|it| after_catches(it, 870));
        let place = low.expected().the("firefly");
        assert_eq!(place, high.expected().the("firefly"), "the pair must meet");
        // They meet only once the dodge is right. Until then, the plainest case is enough.
        if !trail[0].near(&place, 0.01) || !other_trail[0].near(&place, 0.01) {
            return;
        }
        let trails = [trail, other_trail].concat();
        let changed = changes(low.frame(), high.frame(), EVERYWHERE);
        far_from_the_firefly += usize::from(changed.iter().any(|it| is_away(*it, &trails, GLOW)));
        in_all.extend(changed);
        games.push((low, high, place));
    }
    in_all.retain(|&pixel| {
        let mut alike = games
            .iter()
            .filter(|it| !differs(it.0.frame(), it.1.frame(), pixel));
        // One of the fireflies may be in front of the score.
        let is_excused = alike.next().is_none_or(|it| !is_away(pixel, &[it.2], 12.0));
        is_excused && alike.next().is_none()
    });
    let (_, game, _) = &games[0];
    if in_all.is_empty() && far_from_the_firefly < 2 {
        fail_to_show(game, 4, 1);
    }
    if in_all.is_empty() || are_scattered(game.frame(), &in_all) {
        unjudged(
            "More than one place in your picture changes after a catch. Can the score be read?",
        );
    }
}

/// A pixel shows the time if it changes with a second that is lost, and with one that passes.
pub fn clock() {
    let rule = "The picture shows how much time is left, to the second or better, away from the \
                firefly.";
    let (mut unshown, mut misses, mut unclear) = (Vec::from_iter(1..19), Vec::new(), 0);
    // A clock may blink, or have the firefly near it, so each second gets several tries.
    let tries: [(u64, &[u64]); 7] = [
        (2, &[]),
        (38, &[2]),
        (20, &[2, 3]),
        (2, &[2, 3, 4]),
        (38, &[]),
        (11, &[2]),
        (29, &[2, 3, 4]),
    ];
    for (count, (offset, catches)) in tries.into_iter().enumerate() {
        let [mut game, mut missed, mut later] = [0, 1, 0].map(|it| player(it, catches));
        unshown.retain(|second| {
            let tick = second * 60 + offset;
            // The later frame of one second is the first frame of the next.
            if later.tick() == tick {
                std::mem::swap(&mut game, &mut later);
            }
            game.advance_to(tick);
            missed.advance_to(tick);
            later.advance_to(tick + 60);
            let firefly = [game.expected().the("firefly")];
            let mut changed = changes(game.frame(), missed.frame(), EVERYWHERE);
            changed.retain(|it| is_away(*it, &firefly, GLOW));
            changed.retain(|it| differs(game.frame(), later.frame(), *it));
            unclear += usize::from(are_scattered(game.frame(), &changed));
            if changed.is_empty() && count == 0 {
                let left = 1200 - tick;
                let expected = phrase("a picture that shows {left} ticks left", &[&(left - 60)]);
                let yours = phrase(
                    "it looks just the same as with {left} ticks left, a second more",
                    &[&left],
                );
                misses.push((*second, missed.suspect(rule, &[], &expected, &yours)));
            }
            changed.is_empty()
        });
        if unshown.is_empty() {
            if unclear >= 9 {
                unjudged("Much of your scenery changes with the clock. Can the time be read?");
            }
            return;
        }
    }
    let first = misses.into_iter().find(|it| it.0 == unshown[0]);
    first.expect("its first try failed").1.raise();
}

/// In its last second, a game must show the firefly wherever it would with ten seconds more.
pub fn firefly_in_the_last_second() {
    let rule = "The firefly shows until `ticks_left` is 0. Nothing that tells of the end covers it \
                sooner.";
    // Between them, these cross the garden from top to bottom on ticks 540 to 599.
    for catches in [[20, 200], [80, 380]] {
        let mut late = catches.map(|tick| player(10, &[tick]));
        let mut early = catches.map(|tick| player(0, &[tick]));
        let mut covered = [Vec::new(), Vec::new()];
        for tick in [540, 547, 555, 562, 570, 577, 585, 592, 599] {
            for game in &mut late {
                game.advance_to(tick);
            }
            let rects = [0, 1].map(|it| late[it].expected().the("firefly"));
            let hides =
                |pair: &[Play; 2], at: usize| is_hidden(&pair[at], &pair[1 - at], rects[at]);
            for at in 0..2 {
                let is_covered = hides(&late, at) == Some(true) && {
                    early.iter_mut().for_each(|it| _ = it.advance_to(tick));
                    hides(&early, at) == Some(false)
                };
                if !is_covered {
                    covered[at].clear();
                    continue;
                }
                let expected = phrase(
                    "the firefly to show in the box {rect}",
                    &[&rects[at].show()],
                );
                let yours = phrase("it is covered, with {left} ticks left", &[&(600 - tick)]);
                covered[at].push(late[at].suspect(rule, &[rects[at]], &expected, &yours));
                // A blink hides both fireflies, and is soon over.
                let is_a_blink = hides(&late, 1 - at) != Some(false) && covered[at].len() < 7;
                if covered[at].len() >= 3 && !is_a_blink {
                    covered[at].swap_remove(0).raise();
                }
            }
        }
    }
}

pub fn overview() {
    let (mut game, mut overview) = (player(1, &[40, 80, 120]), Overview::default());
    game.advance_to(300);
    overview.add(&game, "score 3, 14 s left");
    while game.advance() {}
    overview.add(&game, "the end");
    overview.finish("how well the firefly fits its box");
}
