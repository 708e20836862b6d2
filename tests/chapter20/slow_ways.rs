//! What should come of a collision, worked out with none of the chapter's formulas.

use checks::Dice;
use platform::{Rect, Vec2};

use super::boxes::{TURNS, depth, shifted, xy};

/// Every shortest way out, found by trying each direction a quarter of a pixel at a time.
pub fn ways_out(a: Rect, b: Rect) -> Vec<Vec2> {
    let free_after = |quarters: i32| {
        let ways = TURNS.map(|turn| turn(xy(quarters as f32 / 4.0, 0.0)));
        let free = ways
            .into_iter()
            .filter(|&by| depth(shifted(a, by), b) <= 0.0);
        Vec::from_iter(free)
    };
    if depth(a, b) <= 0.0 {
        return Vec::new();
    }
    (1..).map(free_after).find(|it| !it.is_empty()).unwrap()
}

/// A box, its move and a still box. Their times are exact in binary, or else far from any tie.
pub fn meeting(dice: &mut Dice) -> (Rect, Vec2, Rect) {
    let place = xy(dice.whole(-40, 40), dice.whole(-40, 40));
    let [a, b] = [(); 2].map(|_| shifted(dice.rect(-4, 4, 5), place));
    let (speeds, nudge): (&[f32], Vec2) = match dice.one_in(2) {
        true => (&[0.0, 1.0, 2.0, 4.0, 8.0], Vec2::ZERO),
        false => (&[0.0, 3.0, 5.0, 7.0], xy(0.25, 0.125)),
    };
    let [x, y] = [(); 2].map(|_| dice.pick(speeds) * dice.pick(&[-1.0, 1.0]));
    (a, xy(x, y), shifted(b, nudge))
}

/// The time and the normal of a `meeting`, found by moving `a` in tiny steps, in whole numbers.
pub fn stepped(a: Rect, by: Vec2, b: Rect) -> Option<(f32, Vec2)> {
    // Edges meet only on even moments, so each odd one shows what comes just after.
    const MOMENTS: i32 = 1680;
    let [a, b] = [a, b].map(|it| [it.x, it.right(), it.y, it.bottom()]);
    let [a, b] = [a, b].map(|edges| edges.map(|edge| (edge * MOMENTS as f32) as i32));
    // On one axis: -1 if a is before b, 1 if it is after, and 0 if they share some length.
    let side = |axis: usize, gone: i32| {
        i32::from(a[axis] + gone >= b[axis + 1]) - i32::from(a[axis + 1] + gone <= b[axis])
    };
    let (x, y) = (by.x as i32, by.y as i32);
    let sides = |moment: i32| (side(0, x * moment), side(2, y * moment));
    let inside = (0..=MOMENTS + 1).find(|&moment| sides(moment) == (0, 0))?;
    let normal = match sides(inside - 1) {
        _ if inside == 0 => return None,
        (x, 0) => xy(x as f32, 0.0),
        (_, y) => xy(0.0, y as f32),
    };
    Some(((inside - 1) as f32 / MOMENTS as f32, normal))
}

/// Flies straight on through mirror images of the room, one axis at a time. `None` near a tie.
pub fn in_mirrors(ball: Rect, velocity: Vec2, room: Rect) -> Option<(Rect, Vec2, Vec<usize>)> {
    let (start, play) = (ball.position() - room.position(), room.size() - ball.size());
    let mut hits: Vec<(f32, usize)> = Vec::new();
    let mut axis = |start: f32, speed: f32, play: f32, first_wall: usize| {
        let image = ((start + speed) / play).floor();
        for edge in (image.min(0.0) as i32 + 1)..=(image.max(0.0) as i32) {
            let wall = first_wall + edge.rem_euclid(2) as usize;
            hits.push(((edge as f32 * play - start) / speed, wall));
        }
        let place = start + speed - image * play;
        let folded = if image % 2.0 == 0.0 {
            (place, speed)
        } else {
            (play - place, -speed)
        };
        (place > 0.0 && speed.abs() > 4.0).then_some(folded)
    };
    let (x, across) = axis(start.x, velocity.x, play.x, 0)?;
    let (y, down) = axis(start.y, velocity.y, play.y, 2)?;
    hits.sort_by(|a, b| a.0.total_cmp(&b.0));
    let is_clear = hits.len() < 14 && hits.windows(2).all(|two| two[1].0 - two[0].0 > 0.005);
    let walls = hits.iter().map(|hit| hit.1).collect();
    is_clear.then(|| (shifted(ball, xy(x, y) - start), xy(across, down), walls))
}

/// Whether a ball overlaps a solid, and its box and velocity once it is out. `None` for a tie.
pub fn rebounded(ball: Rect, velocity: Vec2, solid: Rect) -> Option<(bool, Rect, Vec2)> {
    let away = |speed: f32, push: f32| match push {
        0.0 => speed,
        _ => speed.copysign(push),
    };
    match ways_out(ball, solid)[..] {
        [] => Some((false, ball, velocity)),
        [by] => {
            let bounced = xy(away(velocity.x, by.x), away(velocity.y, by.y));
            Some((true, shifted(ball, by), bounced))
        }
        _ => None,
    }
}

/// Where the box of a `meeting` ends, if it slides along any side that it hits.
pub fn slid(rect: Rect, by: Vec2, block: Rect) -> Rect {
    let gone = match stepped(rect, by, block) {
        None => by,
        Some((time, normal)) if normal.x == 0.0 => xy(by.x, by.y * time),
        Some((time, _)) => xy(by.x * time, by.y),
    };
    shifted(rect, gone)
}
