//! A slow camera, which goes a quarter of a pixel at a time, and ways to move a hero past it.

use chapter22::{Follower, Framing};
use checks::{Dice, Show};
use platform::{Rect, Vec2};

/// Where the hero is on one tick, and its heading.
pub type Moment = (Vec2, f32);

pub fn framing(dead_zone: Rect, look_ahead: f32) -> Framing {
    Framing {
        picture: Vec2::new(200.0, 100.0),
        dead_zone,
        look_ahead,
    }
}

/// The follower's top left corner, after these `moments`.
pub fn followed(framing: Framing, start: Vec2, moments: &[Moment]) -> Vec2 {
    let mut follower = Follower::new(framing, start);
    for &(hero, heading) in moments {
        follower.follow(hero, heading);
    }
    follower.top_left()
}

/// The same, found by nudging the picture until the aim is in the dead zone.
pub fn nudged(framing: Framing, start: Vec2, moments: &[Moment]) -> Vec2 {
    let zone = framing.dead_zone;
    let mut corner = start - zone.position() - zone.size() / 2.0;
    let mut lead = 0.0;
    for &(hero, heading) in moments {
        if heading > 0.0 && lead < framing.look_ahead {
            lead += 1.0;
        }
        if heading < 0.0 && lead > -framing.look_ahead {
            lead -= 1.0;
        }
        loop {
            let aim = hero + Vec2::new(lead, 0.0) - corner;
            let way = |at, low, high| f32::from(at > high) - f32::from(at < low);
            let nudge = Vec2::new(
                way(aim.x, zone.x, zone.right()),
                way(aim.y, zone.y, zone.bottom()),
            );
            if nudge == Vec2::ZERO {
                break;
            }
            corner += nudge / 4.0;
        }
    }
    corner
}

/// A dead zone whose middle is on a quarter of a pixel. It may have no width, or no height.
pub fn random_zone(dice: &mut Dice) -> Rect {
    let (width, height) = (dice.whole(0, 40) / 2.0, dice.whole(0, 40) / 2.0);
    Rect::new(dice.quarters(0, 150), dice.quarters(0, 70), width, height)
}

/// A hero that wanders from `start`, with a leap now and then.
pub fn wander(dice: &mut Dice, start: Vec2, ticks: i32, headings: &[f32]) -> Vec<Moment> {
    let (mut hero, mut heading) = (start, dice.pick(headings));
    let mut moment = |_| {
        let most = if dice.one_in(8) { 300 } else { 9 };
        hero += Vec2::new(dice.quarters(-most, most), dice.quarters(-most, most));
        if dice.one_in(4) {
            heading = dice.pick(headings);
        }
        (hero, heading)
    };
    (0..ticks).map(&mut moment).collect()
}

/// Each tick's hero and heading.
pub fn show_moments(moments: &[Moment]) -> String {
    let show = |(hero, heading): &Moment| format!("{} {}", hero.show(), heading.show());
    Vec::from_iter(moments.iter().map(show)).join("; ")
}
