//! Balls and games that are played for many ticks, and what must hold on each.

use chapter20::{Ball, Scene};
use checks::{Dice, Played, Show, attempt, fail, phrase, play_ticks};
use platform::{Key, Rect, Report, Setup, Tick, Vec2};

use super::boxes::{cluttered, depth, xy};

/// A ball at any speed up to 200, its room, and the solids there.
pub fn fast_ball(dice: &mut Dice, is_round: bool) -> (Ball, Rect, Vec<Rect>) {
    let corner = xy(dice.float(-500.0, 500.0), dice.float(-500.0, 500.0));
    let (sin, cos) = dice.float(0.0, 6.3).sin_cos();
    let (corner, velocity) = match is_round {
        false => (corner, xy(cos, sin) * dice.float(0.1, 200.0)),
        true => (
            Vec2::ZERO,
            xy(dice.whole(-8, 8), dice.whole(1, 8)) * dice.whole(1, 17),
        ),
    };
    let room = Rect::at(corner, xy(128.0, 96.0));
    let solids = cluttered(dice, room);
    let rect = Rect::at(
        corner + xy(2.0, 40.0),
        xy(dice.whole(1, 12), dice.whole(1, 12)),
    );
    (Ball { rect, velocity }, room, solids)
}

/// One tick, after which the ball must be in the room, in no solid, and as fast as before.
pub fn fly_and_judge(rule: &str, ball: &mut Ball, room: Rect, solids: &[Rect]) {
    let Ball { rect, velocity } = *ball;
    let input: [&dyn Show; 6] = [
        &"a ball at",
        &rect,
        &"with velocity",
        &velocity,
        &"among",
        &solids,
    ];
    attempt(rule, &input, || ball.fly(solids, |_| {}));
    let is_free = solids.iter().all(|&solid| depth(ball.rect, solid) <= 0.0);
    if !(is_free && depth(ball.rect, room) > 0.0) {
        let expected = "a ball in the room, and in no solid";
        fail(rule, &input, expected, &ball.rect.show());
    }
    let speeds = [velocity.length(), ball.velocity.length()];
    if !speeds[0].near(&speeds[1], f64::from(speeds[0]) * 0.00001) {
        let [before, after] = speeds.map(|speed| phrase("speed {speed}", &[&speed]));
        fail(rule, &input, &before, &after);
    }
}

/// `player` gets the coming tick and the last report.
pub fn play(ticks: usize, player: &mut dyn FnMut(usize, &Report) -> Tick) -> Played {
    play_ticks(&mut Scene::new(Setup::seeded(0)).unwrap(), ticks, player)
}

pub fn corner(played: &Played, tick: usize, label: &str) -> Vec2 {
    played.rect(tick, label).unwrap().position()
}

/// A game in which the pointer follows the ball, and Space is held now and then.
pub fn hunted(ticks: usize) -> Played {
    let mut dice = Dice::new(20);
    play(ticks, &mut |tick, report| {
        let ball = report.rects("ball").next().unwrap().centre();
        let hunt = Tick::new().pointing_at(ball + dice.point(-30, 30));
        match tick % 400 < 40 {
            true => hunt.holding(Key::Space),
            false => hunt,
        }
    })
}

/// The ball or the paddle, and something that it is inside after `tick`.
pub fn overlap(played: &Played, tick: usize) -> Option<(Rect, Rect)> {
    let [ball, paddle] = ["ball", "paddle"].map(|label| played.rect(tick, label).unwrap());
    let still = ["wall", "block"]
        .map(|label| played.rects(tick, label))
        .concat();
    let pairs = still.iter().flat_map(|&it| [(ball, it), (paddle, it)]);
    pairs
        .chain([(ball, paddle)])
        .find(|&(a, b)| depth(a, b) > 0.02)
}

/// A ball's box and velocity after one tick, and the solids that it hit.
pub fn one_tick(rect: Rect, velocity: Vec2, solids: &[Rect]) -> (Rect, Vec2, Vec<usize>) {
    let (mut ball, mut hits) = (Ball { rect, velocity }, Vec::new());
    ball.fly(solids, |hit| hits.push(hit.solid));
    (ball.rect, ball.velocity, hits)
}
