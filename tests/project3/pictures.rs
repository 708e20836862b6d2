//! What project 3's frames must show of the paddle, the ball, the bricks and the star.
//!
//! Most twins are a game in which the ball is never served, so that its sky is empty.

use checks::outside::difference::{changes, colour, differs, visible_changes};
use checks::outside::{
    Bot, Choice, Expected, Moment, Overview, Play, Sightings, expect_glimpses, look_for,
    scattered_seeds, unjudged,
};
use checks::{Show, fail, phrase};
use platform::{Key, Rect, Report};

use super::bots::{
    Style, action, is_calm, is_coming_home, is_over, nears_a_brick, nears_an_end, one_serve, plan,
};
use super::model::depth;
use super::{BEFORE_STARS, PROJECT};

/// Holds a key for ever, and never serves.
fn holding(key: Key, seed: u64) -> Play {
    let case = phrase("{key} held", &[&key.name()]);
    Play::new(&PROJECT, seed, plan(&case, &[(key, 1, 99)], &[], u64::MAX))
}

fn played(style: Style, seed: u64) -> Play {
    Play::new(&PROJECT, seed, style.bot(seed).until(is_over))
}

/// The last 10 pixels of the paddle, at its left end and at its right.
fn tips(paddle: Rect) -> [Rect; 2] {
    [paddle.x, paddle.right() - 10.0].map(|x| Rect::new(x, paddle.y, 10.0, paddle.height))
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
        let [left, right] = [0, 1].map(|it| games[it].expected().the("paddle"));
        let rects = [left, right, tips(left)[0], tips(right)[1]];
        for (at, sightings) in all.iter_mut().enumerate().filter(|it| it.1.wants_more()) {
            sightings.look(&games[at % 2], Some(&games[1 - at % 2]), rects[at]);
        }
    }
    all.into_iter().for_each(Sightings::finish);
}

pub fn ball() {
    let (mut game, mut twin) = (holding(Key::Right, 0), holding(Key::Left, 0));
    let mut sightings = Sightings::new("the resting ball");
    let choose = |tick, report: &Report| (tick >= 6 && tick % 3 == 0).then(|| report.the("ball"));
    sightings.search(&mut game, Some(&mut twin), &choose);
    sightings.finish();

    // Up beside the bricks, the book's sky is plain.
    let mut sightings = Sightings::new("the flying ball");
    let choose = |tick, report: &Report| {
        Some(report.the("ball")).filter(|it| it.y < 120.0 && is_calm(report) && tick % 2 == 0)
    };
    for ticks in [16, 22, 23] {
        for key in [Key::Right, Key::Left] {
            if sightings.wants_more() {
                let mut game = Play::new(&PROJECT, 0, one_serve(key, ticks).until(nears_a_brick));
                sightings.search(&mut game, Some(&mut holding(key, 0)), &choose);
            }
        }
    }
    sightings.finish();
}

/// No game has the bricks elsewhere at the start, so this goes by colours.
pub fn bricks_at_the_start() {
    let mut game = Play::new(&PROJECT, 0, Bot::scripted("no input", "", 9));
    let mut sightings = Sightings::new("a brick");
    let choose = |tick, report: &Report| report.rects("brick").nth(tick as usize * 13 % 40);
    sightings.search(&mut game, None, &choose);
    sightings.finish();
}

/// The box of each brick that breaks must differ, 20 ticks later, from that of one that stands.
/// It passes over those that are already `judged`, and adds the rest to them.
fn expect_bricks_to_go(bot: Bot<'static>, judged: &mut Vec<Rect>) {
    let rule =
        "A brick is drawn in its box while it stands, and no longer 20 ticks after it breaks.";
    let (mut game, mut twin) = (Play::new(&BEFORE_STARS, 0, bot), holding(Key::Left, 0));
    let (mut due, mut unlike) = (Vec::new(), 0);
    while judged.len() < 40 && game.advance() {
        let (tick, broken) = (game.tick(), game.expected().rects("broken"));
        due.extend(
            broken
                .filter(|it| !judged.contains(it))
                .map(|it| (tick + 20, it)),
        );
        for &(_, brick) in due.iter().filter(|it| it.0 == tick) {
            judged.push(brick);
            twin.advance_to(tick);
            if visible_changes(game.frame(), twin.frame(), brick).len() < 48 {
                let expected = phrase(
                    "a brick at {brick}, and a gap once it has broken",
                    &[&brick.show()],
                );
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
    for ticks in [1, 17] {
        let bot = one_serve(Key::Right, ticks).until(is_coming_home);
        expect_bricks_to_go(bot, &mut Vec::new());
    }
}

/// A run stops short of the win, so its last few bricks are left to the next.
pub fn every_brick_goes() {
    let mut judged = Vec::new();
    for whims in 0..10 {
        expect_bricks_to_go(Style::Careful.bot(whims).until(nears_an_end), &mut judged);
    }
}

pub fn ball_all_through_a_game() {
    let ball = |it: &Report| Vec::from_iter(is_calm(it).then(|| it.the("ball")));
    let whole = |style: Style, seed| Play::new(&BEFORE_STARS, seed, style.bot(seed).until(is_over));
    let losing: [Moment; 3] = [
        ("the falling ball", |it, _| it.number("velocity_y") > 0.0),
        ("the second ball", |it, _| it.number("lives") == 2.0),
        ("the last ball", |it, _| it.number("lives") == 1.0),
    ];
    let hopeless = |seed| whole(Style::Hopeless, seed);
    let beside_an_empty_sky = |seed| [hopeless(seed), holding(Key::Left, seed)];
    expect_glimpses(&losing, ball, 0, &beside_an_empty_sky);
    expect_glimpses(&losing[2..], ball, 10, &|seed| [seed; 2].map(hopeless));

    let winning: [Moment; 2] = [
        ("the ball above the bricks", |_, ball| ball.y < 60.0),
        ("the ball with one brick left", |it, _| {
            it.number("bricks") == 1.0
        }),
    ];
    let careful = |seed| whole(Style::Careful, seed);
    expect_glimpses(&winning, ball, 10, &|seed| [seed; 2].map(careful));
}

/// Looks for several things in the same games. The twin's paddle is against the left wall.
fn look_in_play(style: Style, things: Vec<(Sightings, &Choice)>) {
    let new_pair = |seed| [played(style, seed), holding(Key::Left, seed)];
    look_for(things, &mut scattered_seeds(20).into_iter().map(new_pair));
}

/// Whether a box is clear of that paddle.
fn is_clear_of_the_twin(rect: &Rect) -> bool {
    rect.x > 124.0
}

pub fn star() {
    // Down by the paddle, the book's sea is plain.
    let choose = |tick, report: &Report| {
        let is_clear = |it: &Rect| {
            it.y > 300.0 && it.bottom() < 346.0 && depth(*it, report.the("paddle")) < -8.0
        };
        let star = report.rects("star").find(is_clear)?;
        (is_calm(report) && tick % 4 == 0 && is_clear_of_the_twin(&star)).then_some(star)
    };
    look_in_play(Style::Careful, vec![(Sightings::new("the star"), &choose)]);
}

fn wide_paddle_at(tick: u64, report: &Report) -> Option<Rect> {
    let is_due = is_calm(report) && tick.is_multiple_of(11);
    Some(report.the("paddle")).filter(|it| it.width == 120.0 && is_due)
}

pub fn wide_paddle() {
    let part = |part: fn(Rect) -> Rect| {
        move |tick, report: &Report| {
            wide_paddle_at(tick, report)
                .map(part)
                .filter(is_clear_of_the_twin)
        }
    };
    let (whole, left, right) = (
        part(|it| it),
        part(|it| tips(it)[0]),
        part(|it| tips(it)[1]),
    );
    let things: Vec<(_, &Choice)> = vec![
        (Sightings::new("the wide paddle"), &whole),
        (Sightings::of_tip("the left end of the wide paddle"), &left),
        (
            Sightings::of_tip("the right end of the wide paddle"),
            &right,
        ),
    ];
    look_in_play(Style::Greedy, things);
}

/// A glow may spill past the ends of a narrow paddle, but the end of the wide one may not be there.
pub fn narrow_paddle() {
    let rule = "The paddle is drawn 120 wide only while it is that wide.";
    let is_in_the_clear = |report: &Report, width: f32| {
        let paddle = report.the("paddle");
        paddle.width == width && (140.0..500.0).contains(&paddle.x) && is_calm(report)
    };
    let start = Play::new(&PROJECT, 0, Bot::scripted("no input", "", 0));
    for seed in scattered_seeds(20) {
        let (mut game, mut twin) = (played(Style::Greedy, seed), holding(Key::Left, seed));
        if !game.advance_until(&|it| is_in_the_clear(it, 120.0)) {
            continue;
        }
        twin.advance_to(game.tick());
        let wide = game.expected().the("paddle");
        let end = Rect::new(wide.right() - 16.0, wide.y, 16.0, wide.height);
        let end = changes(game.frame(), twin.frame(), end).into_iter();
        let end = Vec::from_iter(end.map(|it| (it, colour(game.frame(), it))));
        let expect_no_such_end = |narrow: &Play| {
            let paddle = narrow.expected().the("paddle");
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
                    let expected = phrase(
                        "a paddle that ends with its box, {paddle}",
                        &[&paddle.show()],
                    );
                    let yours = phrase(
                        "it reaches x = {x}, as a wide one would",
                        &[&(from + 120.0)],
                    );
                    narrow.fail(rule, &[paddle], &expected, &yours);
                }
            }
        };
        expect_no_such_end(&start);

        // It may take its time to shrink.
        let mut ticks_narrow = 0;
        while game.advance() {
            let is_narrow = game.expected().the("paddle").width == 80.0;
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
        let mut game = played(Style::Greedy, seed);
        if !game.advance_until(&is_at(314.0)) {
            continue;
        }
        let (star, before) = (game.expected().the("star"), game.frame().clone());
        if !game.advance() || !game.expected().events().contains(&"caught") {
            continue;
        }
        let away = action(star.x >= 320.0, star.x < 320.0, false);
        let (mut twin, due) = (played(Style::Greedy, seed), game.tick() + 20);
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
            let expected = phrase("no star in the box {star}", &[&star.show()]);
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
    let expected = "some caught stars in 40 games";
    fail(rule, &[&Style::Greedy.case()], expected, "too few");
}

pub fn overview() {
    let rule = "A star falls, and makes the paddle wide.";
    for seed in scattered_seeds(20) {
        let (mut game, mut overview) = (played(Style::Greedy, seed), Overview::default());
        let has_a_star = |it: &Report| it.rects("star").any(|it| it.y > 200.0) && is_calm(it);
        if !game.advance_until(&has_a_star) {
            continue;
        }
        overview.add(&game, "a star falls");
        if !game.advance_until(&|it| wide_paddle_at(0, it).is_some()) {
            continue;
        }
        overview.add(&game, "a wide paddle");
        let mut game = Play::new(&PROJECT, seed, Style::Hopeless.bot(seed));
        game.advance_until(&|it| it.number("lives") == 1.0 && is_calm(it));
        overview.add(&game, "the last life");
        game.advance_until(&|it| it.number("over") >= 30.0);
        overview.add(&game, "after the end");
        return overview.finish("whether each thing has the right picture and fits its box");
    }
    let expected = "a wide paddle in one of 20 games";
    fail(rule, &[&Style::Greedy.case()], expected, "none");
}
