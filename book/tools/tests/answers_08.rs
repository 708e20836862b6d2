//! The answers to chapter 08's challenges.

use chapter08::Bird;

/// The bird's top after each of `ticks` ticks that follow a flap.
fn arc(bird: &mut Bird, ticks: usize) -> Vec<f32> {
    bird.flap();
    let tick = |_| {
        bird.fall();
        bird.position.y
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn a_press_every_39_ticks_holds_the_height() {
    for (ticks, top) in [(38, 203.25), (39, 208.0), (40, 213.0)] {
        assert_eq!(arc(&mut Bird::new().unwrap(), ticks)[ticks - 1], top);
    }
    let tops = arc(&mut Bird::new().unwrap(), 39);
    assert_eq!(tops[18..20], [208.0 - 47.5; 2]);
}

// ANCHOR: top_speed
/// The fastest fall, in pixels a tick.
const TOP_SPEED: f32 = 8.0;

fn fall_through_air(bird: &mut Bird) {
    bird.speed = (bird.speed + bird.gravity).min(TOP_SPEED);
    bird.position.y += bird.speed;
}
// ANCHOR_END: top_speed

#[test]
fn a_top_speed_delays_the_ground_by_four_ticks() {
    let lands = |fall: fn(&mut Bird)| {
        let mut bird = Bird::new().unwrap();
        (1..).find(|_| {
            fall(&mut bird);
            bird.rect().bottom() > 528.0
        })
    };
    assert_eq!(lands(Bird::fall), Some(49));
    assert_eq!(lands(fall_through_air), Some(53));
}

#[test]
fn a_flap_of_60_pixels_in_16_ticks() {
    let mut bird = Bird::new().unwrap();
    (bird.gravity, bird.flap_speed) = (0.5, -8.0);
    assert_eq!(arc(&mut bird, 16)[15], 208.0 - 60.0);
    assert_eq!(bird.speed, 0.0);
}
