//! The code in the answers to chapter 23's challenges.

use chapter12::overlaps;
use chapter20::moved;
use chapter22::Map;
use chapter23::{CHICK_SIZE, Controls, Hero, Terrain, Tuning, standing_in};
use platform::Vec2;

// ANCHOR: double
/// Takes the place of `hero.steer`, and also says whether a jump began.
fn steer_with_a_spare(hero: &mut Hero, controls: Controls, has_spare: &mut bool) -> bool {
    *has_spare |= hero.body.met.floor;
    let jumped = hero.steer(controls);
    let spends = controls.jump_pressed && !jumped && *has_spare;
    if spends {
        *has_spare = false;
        hero.jump();
    }
    jumped || spends
}
// ANCHOR_END: double

// ANCHOR: wall
/// Takes the place of `hero.steer`, and also says whether a jump began.
fn steer_off_walls(hero: &mut Hero, controls: Controls) -> bool {
    let jumped = hero.steer(controls);
    let away = f32::from(hero.body.met.left) - f32::from(hero.body.met.right);
    let kicks = controls.jump_pressed && !jumped && away != 0.0;
    if kicks {
        hero.jump();
        hero.body.velocity.x = away * 2.0 * hero.tuning().top_speed;
    }
    jumped || kicks
}
// ANCHOR_END: wall

// ANCHOR: drop
fn drop_through(hero: &mut Hero, terrain: &Terrain) {
    let lower = moved(hero.body.rect, Vec2::new(0.0, 1.0));
    let mut near = terrain.tiles_along(lower, Vec2::ZERO);
    if hero.body.met.floor && !near.any(|tile| !tile.one_way && overlaps(tile.rect, lower)) {
        hero.body.rect = lower;
    }
}
// ANCHOR_END: drop

// ANCHOR: dash
/// The whole of the hero's tick. Set `dash_left` to 8 to begin a dash.
fn tick_or_dash(hero: &mut Hero, controls: Controls, terrain: &Terrain, dash_left: &mut u32) {
    if *dash_left > 0 {
        *dash_left -= 1;
        hero.body.velocity = Vec2::new(6.0 * hero.facing, 0.0);
        hero.body.advance(terrain);
    } else {
        hero.steer(controls);
        hero.advance(terrain);
    }
}
// ANCHOR_END: dash

/// The chick, which has had one tick at the `@` of these rows.
fn room(rows: &str) -> (Hero, Terrain) {
    let map = Map::parse("room", rows, "#=@").unwrap();
    let start = standing_in(map.only('@').unwrap(), CHICK_SIZE);
    let (mut hero, terrain) = (Hero::new(start, Tuning::CHICK), Terrain::new(map, "#", "="));
    hero.advance(&terrain);
    (hero, terrain)
}

fn keys(way: f32, jump_pressed: bool) -> Controls {
    Controls {
        way,
        jump_pressed,
        jump_held: true,
    }
}

#[test]
fn there_is_one_spare_jump_and_the_grace_does_not_spend_it() {
    // Running right, it last stands as tick 10 begins.
    for (way, presses, expected) in [(0.0, [1, 21, 30], [1, 21]), (1.0, [13, 21, 30], [13, 21])] {
        let (mut hero, terrain) = room("@.........\n#.........");
        let mut has_spare = false;
        let jumps = (1..=40).filter(|tick| {
            let controls = keys(way, presses.contains(tick));
            let jumped = steer_with_a_spare(&mut hero, controls, &mut has_spare);
            hero.advance(&terrain);
            jumped
        });
        assert_eq!(Vec::from_iter(jumps), expected);
    }
}

#[test]
fn a_wall_jump_gets_18_pixels_away_and_twice_as_high() {
    let (mut hero, terrain) = room("...@\n####");
    let (mut least_x, mut least_y) = (f32::MAX, f32::MAX);
    for tick in 1..=60 {
        steer_off_walls(&mut hero, keys(1.0, tick == 1 || tick == 21));
        hero.advance(&terrain);
        least_x = least_x.min(hero.body.rect.x);
        least_y = least_y.min(hero.body.rect.y);
    }
    assert_eq!((54.0 - least_x, (2.0 - least_y).round()), (18.0, 112.0));
}

#[test]
fn down_drops_through_a_branch_and_not_through_ground() {
    let (mut hero, terrain) = room("@\n=\n.\n#");
    for _ in 0..40 {
        drop_through(&mut hero, &terrain);
        hero.advance(&terrain);
        assert!(hero.body.rect.bottom() <= 48.0);
    }
    assert_eq!(hero.body.rect.bottom(), 48.0);
}

#[test]
fn a_dash_is_level_and_then_fades() {
    let (mut hero, terrain) = room("@.........\n#.........");
    let mut dash_left = 8;
    let mut after_eight_ticks = || {
        for _ in 0..8 {
            tick_or_dash(&mut hero, keys(1.0, false), &terrain, &mut dash_left);
        }
        hero.body
    };
    assert_eq!(after_eight_ticks().rect.position(), Vec2::new(51.0, 2.0));
    assert_eq!(after_eight_ticks().velocity.x, 2.0);
}
