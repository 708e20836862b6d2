//! The box, circle and swept tests against parry2d's, and rows of bits against the plain loop.

use chapter15::{bits_overlap, pixels_overlap};
use checks::Dice;
use fledgling_measure::{aabb, ball, cast, cuboid};
use parry2d::query::intersection_test;

use crate::Outcome;
use crate::choosing::{Meeting, bird_mask, twig_mask};
use crate::timing::{heading, per_case, row};

const CASES: usize = 4096;

/// parry2d's shapes are made before the clock starts.
pub fn run() -> Outcome {
    let mut dice = Dice::new(7);
    let rects: Vec<_> = (0..CASES)
        .map(|_| (dice.rect(-40, 40, 60), dice.rect(-40, 40, 60)))
        .collect();
    let circles: Vec<_> = (0..CASES)
        .map(|_| (dice.circle(-40, 40, 35), dice.circle(-40, 40, 35)))
        .collect();
    let mixed: Vec<_> = circles
        .iter()
        .zip(&rects)
        .map(|(c, r)| (c.0, r.0))
        .collect();
    let sweeps: Vec<_> = rects
        .iter()
        .map(|&(a, b)| (a, dice.point(-90, 90), b, dice.point(-90, 90)))
        .collect();
    heading();

    let ours = per_case(&rects, |&(a, b)| chapter12::overlaps(a, b));
    let cases: Vec<_> = rects.iter().map(|&(a, b)| (cuboid(a), cuboid(b))).collect();
    let theirs = per_case(&cases, |(a, b)| intersection_test(&a.0, &a.1, &b.0, &b.1));
    row("Box with box", ours, "parry2d `intersection_test`", theirs);
    let cases: Vec<_> = rects.iter().map(|&(a, b)| (aabb(a), aabb(b))).collect();
    let theirs = per_case(&cases, |(a, b)| {
        parry2d::bounding_volume::BoundingVolume::intersects(a, b)
    });
    row("Box with box", ours, "parry2d `Aabb::intersects`", theirs);

    let ours = per_case(&circles, |&(a, b)| chapter14::circles_overlap(a, b));
    let cases: Vec<_> = circles.iter().map(|&(a, b)| (ball(a), ball(b))).collect();
    let theirs = per_case(&cases, |(a, b)| intersection_test(&a.0, &a.1, &b.0, &b.1));
    row(
        "Circle with circle",
        ours,
        "parry2d `intersection_test`",
        theirs,
    );

    let ours = per_case(&mixed, |&(a, b)| chapter14::circle_hits_rect(a, b));
    let cases: Vec<_> = mixed.iter().map(|&(a, b)| (ball(a), cuboid(b))).collect();
    let theirs = per_case(&cases, |(a, b)| intersection_test(&a.0, &a.1, &b.0, &b.1));
    row(
        "Circle with box",
        ours,
        "parry2d `intersection_test`",
        theirs,
    );

    let ours = per_case(&sweeps, |&(a, da, b, db)| {
        chapter16::time_of_impact(a, da, b, db)
    });
    let cases: Vec<_> = sweeps
        .iter()
        .map(|&(a, da, b, db)| (cuboid(a), da, cuboid(b), db))
        .collect();
    let theirs = per_case(&cases, |(a, da, b, db)| cast(a, *da, b, *db));
    row("Swept box", ours, "parry2d `cast_shapes`", theirs);

    let (bird, twig) = (bird_mask()?, twig_mask()?);
    let mut near_misses = Meeting::all(&bird, &twig);
    near_misses.retain(|meeting| meeting.by_box() && meeting.by_circle() && !meeting.by_pixels());
    let bits = per_case(&near_misses, |at| bits_overlap(&bird, &twig, at.dx, at.dy));
    let plain = per_case(&near_misses, |at| {
        pixels_overlap(&bird, &twig, at.dx, at.dy)
    });
    row(
        "Rows of bits, near miss of bird and twig",
        bits,
        "The plain loop",
        plain,
    );
    Ok(())
}
