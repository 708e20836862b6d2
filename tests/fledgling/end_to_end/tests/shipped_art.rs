//! The book's own art shows what the chapters say it shows.
//!
//! A chapter's checks pass with any art, so on their own they could pass with nothing ever hit.

use chapter05::Wings;
use chapter10::{Gap, PipeArt, PipePair};
use chapter13::touches;
use chapter14::{circle_hits_rect, inner_circle};
use chapter17::{PipeMasks, Poses};
use checks::{bot, flown, play_with};
use platform::{Input, Setup, Vec2};

#[test]
fn some_twigs_are_taken_and_some_fool_a_box_and_a_circle() {
    let played = flown(&mut chapter15::Scene::new(Setup::seeded(1)).unwrap(), 1200);
    assert!(!played.events("picked:twig").is_empty());
    // A twig that is still reported was not taken.
    assert!((1..=1200).any(|tick| {
        let bird = played.rect(tick, "bird").unwrap();
        let mut twigs = played.0[tick].rects("twig");
        twigs.any(|twig| touches(bird, twig) && circle_hits_rect(inner_circle(twig), bird))
    }));
}

#[test]
fn the_bird_hits_a_rim_before_it_would_hit_the_shaft() {
    let (poses, masks) = (
        Poses::new(&Wings::load().unwrap()),
        PipeMasks::new().unwrap(),
    );
    let gap = Gap {
        top: 200.0,
        height: 150.0,
    };
    let pair = PipePair::new(&PipeArt::load().unwrap(), gap);
    let first_hit = |y| {
        (300..400).find(|&x| {
            let bird = poses.get(0, 0.0).placed(Vec2::new(x as f32, y));
            masks.placed(&pair).iter().any(|&pipe| bird.hits(pipe))
        })
    };
    assert!(first_hit(360.0).unwrap() < first_hit(450.0).unwrap());
    assert_eq!(first_hit(275.0), None);
}

#[test]
fn a_bird_that_climbs_dies_on_the_first_pair_or_with_a_shield_on_the_second() {
    let scene = || chapter17::Scene::new(Setup::seeded(1)).unwrap();
    let flight = flown(&mut scene(), 1000);
    let (picked, _) = flight.events("picked:shield")[0];
    // The point for the shield's pair. Chapter 17's checks climb from these ticks.
    let after = [382, 982].into_iter().find(|&tick| tick > picked).unwrap();
    for (from, more_points) in [(after - 60, 0.0), (after, 1.0)] {
        let played = play_with(&mut scene(), from + 200, &mut |tick, report| {
            Input::new(tick > from || bot(report).pressed, None)
        });
        let (tick, cause) = played.events("died:")[0];
        let score = |tick| played.value(tick, "score").unwrap();
        assert_eq!(
            (score(tick) - score(from), cause),
            (more_points, "died:pipe")
        );
    }
}
