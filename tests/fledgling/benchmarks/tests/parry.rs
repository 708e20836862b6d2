//! The chapters' collision tests against parry2d's, which were written independently.
//!
//! A case is a tie, and is skipped, when parry2d's own verdict changes as one shape grows or
//! shrinks by `NUDGE`. Each test compares `CASES` cases that are not ties.

use checks::Dice;
use fledgling_measure::{ball, cast, cuboid, vector};
use parry2d::math::Pose;
use parry2d::query::{ShapeCastOptions, cast_shapes, intersection_test};
use parry2d::shape::Shape;
use platform::{Circle, Rect, Vec2};

const CASES: u32 = 100_000;
const NUDGE: f32 = 0.02;

fn any_rect(dice: &mut Dice) -> Rect {
    let (x, y) = (dice.float(-40.0, 40.0), dice.float(-40.0, 40.0));
    Rect::new(x, y, dice.float(1.0, 60.0), dice.float(1.0, 60.0))
}

fn any_circle(dice: &mut Dice) -> Circle {
    Circle::new(
        dice.float(-40.0, 40.0),
        dice.float(-40.0, 40.0),
        dice.float(1.0, 35.0),
    )
}

/// One time in four, an axis has no movement.
fn any_move(dice: &mut Dice) -> Vec2 {
    let mut axis = || {
        if dice.one_in(4) {
            0.0
        } else {
            dice.float(-90.0, 90.0)
        }
    };
    Vec2::new(axis(), axis())
}

fn grown(rect: Rect, by: f32) -> Rect {
    Rect::new(
        rect.x - by,
        rect.y - by,
        rect.width + 2.0 * by,
        rect.height + 2.0 * by,
    )
}

fn swollen(circle: Circle, by: f32) -> Circle {
    Circle {
        radius: circle.radius + by,
        ..circle
    }
}

fn intersect(a: (Pose, impl Shape), b: (Pose, impl Shape)) -> bool {
    intersection_test(&a.0, &a.1, &b.0, &b.1)
        .unwrap()
        .intersecting
}

/// The verdict, if it is the same for a shape a little smaller and a little larger.
fn firm(verdict: impl Fn(f32) -> bool) -> Option<bool> {
    let smaller = verdict(-NUDGE);
    (smaller == verdict(NUDGE)).then_some(smaller)
}

/// Runs `case` until it has given `CASES` verdicts, which must be a fair mix.
fn compare(seed: u64, case: impl Fn(&mut Dice) -> Option<bool>) {
    let mut dice = Dice::new(seed);
    let verdicts = (0..CASES * 2)
        .filter_map(|_| case(&mut dice))
        .take(CASES as usize);
    let (hits, misses): (Vec<bool>, Vec<bool>) = verdicts.partition(|hit| *hit);
    assert_eq!(hits.len() + misses.len(), CASES as usize);
    assert!(hits.len().min(misses.len()) > 20_000, "{} hits", hits.len());
}

#[test]
fn boxes() {
    compare(12, |dice| {
        let (a, b) = (any_rect(dice), any_rect(dice));
        let hit = firm(|by| intersect(cuboid(grown(a, by)), cuboid(b)))?;
        assert_eq!(chapter12::overlaps(a, b), hit, "{a:?} {b:?}");
        assert_eq!(chapter13::touches(a, b), hit, "{a:?} {b:?}");
        Some(hit)
    });
}

#[test]
fn circles() {
    compare(13, |dice| {
        let (a, b) = (any_circle(dice), any_circle(dice));
        let hit = firm(|by| intersect(ball(swollen(a, by)), ball(b)))?;
        assert_eq!(chapter14::circles_overlap(a, b), hit, "{a:?} {b:?}");
        Some(hit)
    });
}

#[test]
fn circle_with_box() {
    compare(14, |dice| {
        let (a, b) = (any_circle(dice), any_rect(dice));
        let hit = firm(|by| intersect(ball(swollen(a, by)), cuboid(b)))?;
        assert_eq!(chapter14::circle_hits_rect(a, b), hit, "{a:?} {b:?}");
        Some(hit)
    });
}

#[test]
fn swept_boxes() {
    compare(16, |dice| {
        let (a, a_move, b, b_move) = (
            any_rect(dice),
            any_move(dice),
            any_rect(dice),
            any_move(dice),
        );
        let theirs = |by| {
            let (a, b) = (cuboid(grown(a, by)), cuboid(b));
            if a_move == b_move {
                // parry2d casts nothing without a direction, even when the boxes overlap.
                return intersect(a, b).then_some(0.0);
            }
            cast(&a, a_move, &b, b_move)
        };
        let ours = chapter16::time_of_impact(a, a_move, b, b_move);
        let case = || format!("{a:?} by {a_move:?}, {b:?} by {b_move:?}: {ours:?}");
        match (theirs(NUDGE), theirs(-NUDGE)) {
            (None, None) => assert_eq!(ours, None, "{}", case()),
            // A larger box arrives sooner and a smaller one later: ours lies between.
            (Some(early), Some(late)) => {
                let between = ours.is_some_and(|time| early <= time && time <= late);
                assert!(between, "{}, not {early} to {late}", case());
            }
            _ => return None,
        }
        Some(ours.is_some())
    });
}

/// parry2d's time and normal. The time is 0 if the boxes overlap at the start.
fn their_contact(a: Rect, by: Vec2, b: Rect) -> Option<(f32, Vec2)> {
    let (a, b) = (cuboid(a), cuboid(b));
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let still = vector(Vec2::ZERO);
    let hit = cast_shapes(&a.0, vector(by), &a.1, &b.0, still, &b.1, options).unwrap()?;
    Some((hit.time_of_impact, Vec2::new(hit.normal2.x, hit.normal2.y)))
}

/// Compares `CASES` contacts, and all the misses that come between them.
#[test]
fn contacts_and_their_normals() {
    let mut dice = Dice::new(20);
    let (mut contacts, mut misses, mut ties) = (0, 0, 0);
    while contacts < CASES {
        let (a, by, b) = (
            any_rect(&mut dice),
            any_move(&mut dice) * 2.0,
            any_rect(&mut dice),
        );
        let ours = chapter20::contact(a, by, b);
        let case = || format!("{a:?} by {by:?}, {b:?}: {ours:?}");
        let starts_inside = firm(|by| intersect(cuboid(grown(a, by)), cuboid(b)));
        if starts_inside == Some(true) || by == Vec2::ZERO {
            assert!(ours.is_none(), "{}", case());
            continue;
        }
        // Larger, smaller, wider and taller. The last two tip a corner one way and the other.
        let theirs = [(1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0)].map(|(x, y)| {
            let nudge = Vec2::new(x, y) * NUDGE;
            their_contact(
                Rect::at(a.position() - nudge, a.size() + nudge * 2.0),
                by,
                b,
            )
        });
        let alike = |one: Vec2, other: Vec2| (one - other).length() < 0.01;
        match theirs {
            [None, None, None, None] => {
                assert!(ours.is_none(), "{}", case());
                misses += 1;
            }
            [
                Some((early, _)),
                Some((late, normal)),
                Some(wider),
                Some(taller),
            ] if starts_inside.is_some() && alike(wider.1, normal) && alike(taller.1, normal) => {
                let agrees = ours.is_some_and(|ours| {
                    (early..=late).contains(&ours.time) && alike(ours.normal, normal)
                });
                assert!(agrees, "{}, not {early} to {late}, {normal:?}", case());
                contacts += 1;
            }
            _ => ties += 1,
        }
    }
    assert!(
        misses > CASES && ties < CASES / 50,
        "{misses} misses, {ties} ties"
    );
}
