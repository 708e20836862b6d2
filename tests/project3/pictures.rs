//! What project 3's frames must show of the paddle, the ball, the bricks and the star.
//!
//! Most twins are a game in which the ball is never served, so that its sky is empty.

use checks::outside::difference::{changes, colour, differs, visible_changes};
use checks::outside::{
    Action, Choice, Glimpse, Overview, Pilot, Play, Sightings, expect_glimpses, scattered_seeds,
    unjudged,
};
use checks::{Show, fail};
use platform::{Key, Rect, Report};

use super::pilots::{
    Style, is_calm, is_coming_home, is_over, nears_a_brick, nears_an_end, one_serve, plan, the,
    value,
};
use super::rules::depth;
use super::{BEFORE_STARS, PROJECT};

/// Holds a key for ever, and never serves.
fn holding(key: Key, seed: u64) -> Play {
    let (case, pilot) = (
        format!("{} held", key.name()),
        plan(&[(key, 1, 99)], &[], u64::MAX),
    );
    Play::new(&PROJECT, &case, seed, pilot)
}

fn played(style: Style, seed: u64, is_done: fn(&Report) -> bool) -> Play {
    Play::new(&PROJECT, style.case(), seed, style.pilot(seed, is_done))
}

/// The last 10 pixels of the paddle, at its left end or at its right.
fn tip(paddle: Rect, end: &str) -> Rect {
    let x = if end == "left" {
        paddle.x
    } else {
        paddle.right() - 10.0
    };
    Rect::new(x, paddle.y, 10.0, paddle.height)
}

pub fn paddle() {
    let mut games = [Key::Left, Key::Right].map(|key| holding(key, 0));
    let mut all = [
        Sightings::new("the paddle"),
        Sightings::new("the paddle"),
        Sightings::of_tip("the left end of the paddle"),
        Sightings::of_tip("the right end of the paddle"),
    ];
    for tick in (10..=58).step_by(4) {
        games.iter_mut().for_each(|it| _ = it.advance_to(tick));
        let [left, right] = [0, 1].map(|it| the("paddle", games[it].expected()));
        let rects = [left, right, tip(left, "left"), tip(right, "right")];
        for (at, sightings) in all.iter_mut().enumerate().filter(|it| it.1.wants_more()) {
            sightings.look(&games[at % 2], Some(&games[1 - at % 2]), rects[at]);
        }
    }
    all.into_iter().for_each(Sightings::finish);
}

pub fn ball() {
    let (mut game, mut twin) = (holding(Key::Right, 0), holding(Key::Left, 0));
    let mut sightings = Sightings::new("the resting ball");
    let choose = |tick, report: &Report| (tick >= 6 && tick % 3 == 0).then(|| the("ball", report));
    sightings.search(&mut game, Some(&mut twin), &choose);
    sightings.finish();

    // Up beside the bricks, the book's sky is plain.
    let mut sightings = Sightings::new("the flying ball");
    let choose = |tick, report: &Report| {
        Some(the("ball", report)).filter(|it| it.y < 120.0 && is_calm(report) && tick % 2 == 0)
    };
    for ticks in [16, 22, 23] {
        for key in [Key::Right, Key::Left] {
            if sightings.wants_more() {
                let (case, pilot) = one_serve(key, ticks, nears_a_brick);
                let mut game = Play::new(&PROJECT, &case, 0, pilot);
                sightings.search(&mut game, Some(&mut holding(key, 0)), &choose);
            }
        }
    }
    sightings.finish();
}

/// No game has the bricks elsewhere at the start, so this goes by colours.
pub fn bricks_at_the_start() {
    let mut game = Play::new(&PROJECT, "no input", 0, plan(&[], &[], 9));
    let mut sightings = Sightings::new("a brick");
    let choose = |tick, report: &Report| report.rects("brick").nth(tick as usize * 13 % 40);
    sightings.search(&mut game, None, &choose);
    sightings.finish();
}

/// The box of each brick that breaks must differ, 20 ticks later, from that of one that stands.
fn expect_bricks_to_go(case: &str, pilot: Box<Pilot<'static, Action>>) {
    let rule =
        "A brick is drawn in its box while it stands, and no longer 20 ticks after it breaks.";
    let (mut game, mut twin) = (
        Play::new(&BEFORE_STARS, case, 0, pilot),
        holding(Key::Left, 0),
    );
    let (mut due, mut unlike) = (Vec::new(), 0);
    while game.advance() {
        let tick = game.tick();
        due.extend(game.expected().rects("broken").map(|it| (tick + 20, it)));
        for &(_, brick) in due.iter().filter(|it| it.0 == tick) {
            twin.advance_to(tick);
            if visible_changes(game.frame(), twin.frame(), brick).len() < 48 {
                let expected = format!("a brick at {}, and a gap once it has broken", brick.show());
                let yours = "that box looks the same either way.\nIs the brick never drawn, or still drawn?";
                game.fail(rule, &[brick], &expected, yours);
            }
            let sky = Rect::new(brick.x, 40.0, 48.0, 20.0);
            unlike += usize::from(visible_changes(game.frame(), twin.frame(), sky).len() >= 48);
        }
    }
    if due.len() > 9 && unlike * 4 > due.len() * 3 {
        unjudged("Your scenery changes as the bricks break. Does each leave a gap?");
    }
}

pub fn first_bricks_go() {
    for (key, ticks) in [(Key::Right, 1), (Key::Right, 17)] {
        let (case, pilot) = one_serve(key, ticks, is_coming_home);
        expect_bricks_to_go(&case, pilot);
    }
}

pub fn every_brick_goes() {
    expect_bricks_to_go(Style::Careful.case(), Style::Careful.pilot(0, nears_an_end));
}

/// A name for the ball at some moment, and whether the model's report is of that moment.
type Moment = (&'static str, fn(&Report) -> bool);

fn expect_glimpses_at(moments: &[Moment], lag: u64, new_pair: &dyn Fn(u64) -> [Play; 2]) {
    let choices = Vec::from_iter(moments.iter().map(|(thing, is_so)| {
        (thing, |it: &Report| {
            (is_calm(it) && is_so(it)).then(|| the("ball", it))
        })
    }));
    let mut glimpses = Vec::from_iter(choices.iter().map(|it| Glimpse::new(it.0, &it.1)));
    expect_glimpses(&mut glimpses, lag, new_pair);
}

pub fn ball_all_through_a_game() {
    let losing: [Moment; 3] = [
        ("the falling ball", |it| value(it, "velocity_y") > 0.0),
        ("the second ball", |it| value(it, "lives") == 2.0),
        ("the last ball", |it| value(it, "lives") == 1.0),
    ];
    let whole = |style: Style, seed| {
        Play::new(
            &BEFORE_STARS,
            style.case(),
            seed,
            style.pilot(seed, is_over),
        )
    };
    let hopeless = |seed| whole(Style::Hopeless, seed);
    expect_glimpses_at(&losing, 0, &|seed| {
        [hopeless(seed), holding(Key::Left, seed)]
    });
    expect_glimpses_at(&losing[2..], 10, &|seed| [seed; 2].map(hopeless));

    let winning: [Moment; 2] = [
        ("the ball above the bricks", |it| the("ball", it).y < 60.0),
        ("the ball with one brick left", |it| {
            it.rects("brick").count() == 1
        }),
    ];
    let careful = |seed| whole(Style::Careful, seed);
    expect_glimpses_at(&winning, 10, &|seed| [seed; 2].map(careful));
}

/// Looks for several things in the same games.
fn look_for(style: Style, mut things: Vec<(Sightings, &Choice)>) {
    for seed in scattered_seeds(20) {
        let wants_more = |all: &[(Sightings, _)]| all.iter().any(|it| it.0.wants_more());
        if !wants_more(&things) {
            break;
        }
        let (mut game, mut twin) = (played(style, seed, is_over), holding(Key::Left, seed));
        while wants_more(&things) && game.advance() {
            for (sightings, choose) in things.iter_mut().filter(|it| it.0.wants_more()) {
                // The twin's paddle is against the left wall.
                if let Some(rect) = choose(game.tick(), game.expected()).filter(|it| it.x > 124.0) {
                    twin.advance_to(game.tick());
                    sightings.look(&game, Some(&twin), rect);
                }
            }
        }
    }
    things.into_iter().for_each(|it| it.0.finish());
}

pub fn star() {
    // Down by the paddle, the book's sea is plain.
    let choose = |tick, report: &Report| {
        let is_clear = |it: &Rect| {
            it.y > 300.0 && it.bottom() < 346.0 && depth(*it, the("paddle", report)) < -8.0
        };
        let star = report.rects("star").find(is_clear)?;
        (is_calm(report) && tick % 4 == 0).then_some(star)
    };
    look_for(Style::Careful, vec![(Sightings::new("the star"), &choose)]);
}

fn wide_paddle_at(tick: u64, report: &Report) -> Option<Rect> {
    let is_due = is_calm(report) && tick.is_multiple_of(11);
    Some(the("paddle", report)).filter(|it| it.width == 120.0 && is_due)
}

pub fn wide_paddle() {
    let end = |end| move |tick, report: &Report| Some(tip(wide_paddle_at(tick, report)?, end));
    let (left, right) = (end("left"), end("right"));
    look_for(
        Style::Greedy,
        vec![
            (Sightings::new("the wide paddle"), &wide_paddle_at),
            (Sightings::of_tip("the left end of the wide paddle"), &left),
            (
                Sightings::of_tip("the right end of the wide paddle"),
                &right,
            ),
        ],
    );
}

/// A glow may spill past the ends of a narrow paddle, but the end of the wide one may not be there.
pub fn narrow_paddle() {
    let rule = "The paddle is drawn 120 wide only while it is that wide.";
    let is_in_the_clear = |report: &Report, width: f32| {
        let paddle = the("paddle", report);
        paddle.width == width && (140.0..500.0).contains(&paddle.x) && is_calm(report)
    };
    let start = Play::new(&PROJECT, "no input", 0, plan(&[], &[], 0));
    for seed in scattered_seeds(20) {
        let (mut game, mut twin) = (
            played(Style::Greedy, seed, is_over),
            holding(Key::Left, seed),
        );
        if !game.advance_until(&|it| is_in_the_clear(it, 120.0)) {
            continue;
        }
        twin.advance_to(game.tick());
        let wide = the("paddle", game.expected());
        let end = Rect::new(wide.right() - 16.0, wide.y, 16.0, wide.height);
        let end = changes(game.frame(), twin.frame(), end).into_iter();
        let end = Vec::from_iter(end.map(|it| (it, colour(game.frame(), it))));
        let expect_no_such_end = |narrow: &Play| {
            let paddle = the("paddle", narrow.expected());
            // It would be drawn about the box's middle, or from its left edge.
            for from in [paddle.x - 20.0, paddle.x] {
                let is_at = |x: f32| {
                    let across = (x - wide.x) as i32;
                    let there = end
                        .iter()
                        .filter(|((x, y), it)| colour(narrow.frame(), (x + across, *y)) == *it);
                    there.count() * 8 >= end.len() * 7
                };
                // What goes on further still is scenery, which has since taken that colour.
                if end.len() >= 48 && is_at(from) && !is_at(from + 24.0) {
                    let expected = format!("a paddle that ends with its box, {}", paddle.show());
                    let yours = format!("it reaches x = {}, as a wide one would", from + 120.0);
                    narrow.fail(rule, &[paddle], &expected, &yours);
                }
            }
        };
        expect_no_such_end(&start);

        // It may take its time to shrink.
        let mut ticks_narrow = 0;
        while game.advance() {
            let is_narrow = the("paddle", game.expected()).width == 80.0;
            ticks_narrow = if is_narrow { ticks_narrow + 1 } else { 0 };
            if ticks_narrow >= 40 && is_in_the_clear(game.expected(), 80.0) {
                return expect_no_such_end(&game);
            }
        }
    }
    let expected = "a paddle that grows and shrinks, in one of 20 games";
    fail(rule, &[&Style::Greedy.case()], expected, "none does");
}

/// The twin gets out of the star's way just before the catch, and the game just after it.
pub fn caught_star_goes() {
    let rule = "A star is no longer drawn 20 ticks after it is caught.";
    let (mut there, mut gone, mut unclear) = (Vec::new(), 0, 0);
    for seed in scattered_seeds(40) {
        let is_at = |y: f32| move |report: &Report| report.rects("star").any(|it| it.y == y);
        let mut game = played(Style::Greedy, seed, is_over);
        if !game.advance_until(&is_at(314.0)) {
            continue;
        }
        let (star, before) = (the("star", game.expected()), game.frame().clone());
        if !game.advance() || !game.expected().events().contains(&"caught") {
            continue;
        }
        let away = Action {
            held: vec![if star.x < 320.0 {
                Key::Right
            } else {
                Key::Left
            }],
            ..Action::default()
        };
        let (mut twin, due) = (played(Style::Greedy, seed, is_over), game.tick() + 20);
        twin.advance_until(&is_at(288.0));
        let scenery = twin.frame().clone();
        for play in [&mut game, &mut twin] {
            while play.tick() < due {
                play.act(away.clone());
            }
        }
        // Its last two rows are behind the paddle.
        let area = Rect {
            height: 14.0,
            ..star
        };
        let mut left = changes(game.frame(), twin.frame(), area);
        left.retain(|&it| differs(&scenery, &before, it) && !differs(game.frame(), &before, it));
        let rows = Rect::new(0.0, 280.0, 640.0, 20.0);
        if left.len() < 24 {
            gone += 1;
        } else if changes(game.frame(), twin.frame(), rows).len() > 1000 {
            unclear += 1;
        } else {
            let expected = format!("no star in the box {}", star.show());
            there.push(game.suspect(rule, &[star], &expected, "it is still there"));
        }
        // Particles can mimic it in one frame, so the verdict is that of most.
        match (there.len(), gone, unclear) {
            (3, ..) => there.swap_remove(0).raise(),
            (_, 2, _) => return,
            (.., 4) => return unjudged("Your scenery changes at a catch. Does the star go?"),
            _ => {}
        }
    }
    fail(
        rule,
        &[&Style::Greedy.case()],
        "some caught stars in 40 games",
        "too few",
    );
}

pub fn overview() {
    let rule = "A star falls, and makes the paddle wide.";
    for seed in scattered_seeds(20) {
        let (mut game, mut overview) = (played(Style::Greedy, seed, is_over), Overview::default());
        let has_a_star = |it: &Report| it.rects("star").any(|it| it.y > 200.0) && is_calm(it);
        if !game.advance_until(&has_a_star) {
            continue;
        }
        overview.add(&game, "a star falls");
        if !game.advance_until(&|it| wide_paddle_at(0, it).is_some()) {
            continue;
        }
        overview.add(&game, "a wide paddle");
        let mut game = played(Style::Hopeless, seed, |_| false);
        game.advance_until(&|it| value(it, "lives") == 1.0 && is_calm(it));
        overview.add(&game, "the last life");
        game.advance_until(&|it| value(it, "over") >= 30.0);
        overview.add(&game, "after the end");
        return overview.finish(
            "No check can read your words and numbers, or tell whether each thing has the right \
             picture and fits its box. See for yourself, with the boxes that you report in red:",
        );
    }
    fail(
        rule,
        &[&Style::Greedy.case()],
        "a wide paddle in one of 20 games",
        "none",
    );
}
