//! Chapter 23's own level: it can be won, every berry can be had, and play asks for no memory.
//!
//! A learner's checks leave the level alone, since it is theirs to change.

use std::collections::HashSet;

use chapter22::{Berries, Map};
use chapter23::{CHICK_SIZE, Controls, Hero, LETTERS, Terrain, Tuning, standing_in};
use checks::allocations;
use platform::{Canvas, Input, Options, Rect, Script, Session};

const LEVEL: &str = include_str!("../../../../chapters/chapter23/assets/level.txt");
/// A life that ends on the first thorns, as the ticks of each key.
const FAIL: [(&str, &[[u32; 2]]); 2] = [
    ("right", &[[11, 340]]),
    ("space", &[[63, 66], [93, 102], [141, 160], [205, 224]]),
];
/// The tick of the revival after it.
const FAIL_TICKS: u32 = 390;
#[rustfmt::skip]
const WIN: [(&str, &[[u32; 2]]); 3] = [
    ("right", &[[11, 614], [665, 992], [1005, 1062]]),
    ("left", &[[623, 664]]),
    ("space", &[
        [63, 66], [93, 102], [141, 160], [205, 224], [321, 340], [368, 387], [409, 412],
        [433, 442], [483, 490], [543, 562], [595, 614], [637, 656], [687, 706], [792, 803],
        [840, 849], [881, 900], [931, 936], [983, 986], [1013, 1032],
    ]),
];

/// The lines of a script that holds these keys, `later` ticks later.
fn holds(keys: &[(&str, &[[u32; 2]])], later: u32) -> String {
    let mut script = String::new();
    for (key, spans) in keys {
        for [from, to] in *spans {
            script += &format!("hold {key} {}-{}\n", from + later, to + later);
        }
    }
    script
}

#[test]
fn a_second_life_wins_and_no_warm_tick_allocates() {
    let script = holds(&FAIL, 0) + &holds(&WIN, FAIL_TICKS);
    let options = Options::scripted(0, Script::parse(script).unwrap());
    let mut session = Session::new(chapter23::app(), options).unwrap();
    let mut canvas = Canvas::new(384, 216);
    // The report is warm once it has held the busiest view.
    session.run_to((FAIL_TICKS + 1100).into()).unwrap();
    session.restart().unwrap();
    let mut seen = Vec::new();
    for tick in 1..=FAIL_TICKS + 1100 {
        session.show_hitboxes(tick % 2 == 0);
        let count = allocations(|| {
            session.tick(&Input::NONE).unwrap();
            session.draw(&mut canvas);
        });
        assert!(tick < 20 || count == 0, "allocations on tick {tick}");
        seen.extend_from_slice(session.report().events());
    }
    seen.retain(|event| !["jumped", "landed", "berry", "noticed"].contains(event));
    assert_eq!(seen, ["hurt:thorns", "revived", "stomped", "goal"]);
    assert_eq!(session.report().value_of("berries"), Some(12.0));
    assert!(session.report().ending().is_some());
}

/// The boxes of one move from rest, up to its landing. `None` if it ends in thorns or a pit.
fn leap(from: Rect, terrain: &Terrain, way: f32, held: u32, steered: u32) -> Option<Vec<Rect>> {
    let mut hero = Hero::new(from, Tuning::CHICK);
    hero.advance(terrain);
    let mut path = Vec::new();
    for tick in 0..120 {
        hero.steer(Controls {
            way: if tick < steered { way } else { 0.0 },
            jump_pressed: tick == 0 && held > 0,
            jump_held: tick < held,
        });
        hero.advance(terrain);
        let rect = hero.body.rect;
        if terrain.map.tiles_in(rect).any(|tile| tile.letter == '^') {
            return None;
        }
        path.push(rect);
        if hero.body.met.floor && tick > 8 {
            return Some(path);
        }
    }
    None
}

#[test]
fn every_berry_can_be_had_with_no_run_up_and_no_kindness() {
    let map = Map::parse("level.txt", LEVEL, LETTERS).unwrap();
    let mut berries = Vec::from_iter(map.find('*').map(Berries::hitbox));
    let mut places = vec![standing_in(map.only('@').unwrap(), CHICK_SIZE)];
    let terrain = Terrain::new(map, "#", "=");
    let mut visited = HashSet::new();
    while let Some(from) = places.pop() {
        for way in [-1.0, 1.0] {
            for (held, steered) in [(0, 3), (0, 99), (6, 99), (20, 12), (20, 26), (20, 99)] {
                let path = leap(from, &terrain, way, held, steered).unwrap_or_default();
                berries.retain(|&it| !path.iter().any(|&rect| chapter12::overlaps(rect, it)));
                let is_new = |end: &&Rect| visited.insert((end.x as i32 / 4, end.y as i32));
                places.extend(path.last().filter(is_new));
            }
        }
    }
    assert_eq!(berries, []);
}
