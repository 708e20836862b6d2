//! A player's keys and pointer, tick by tick, and the moves that they should give.

use chapter20::Steering;
use checks::{Dice, Show, Table, phrase};
use platform::{Key, Tick, Vec2};

use super::boxes::xy;

const CENTRE: Vec2 = xy(100.0, 100.0);

/// One tick: the keys that are down, the pointer, and the middle of what is steered.
#[derive(Clone)]
pub struct Moment(pub Vec<Key>, pub Option<Vec2>, pub Vec2);

/// Reads ticks such as `left+up, 130:100, nothing`. As in a game, the pointer stays where it was.
fn moments(words: &str) -> Vec<Moment> {
    let mut pointer = None;
    let moment = |words: &str| {
        if let Some((x, y)) = words.split('+').find_map(|word| word.split_once(':')) {
            pointer = Some(xy(x.parse().unwrap(), y.parse().unwrap()));
        }
        let keys = Key::ALL.iter().filter(|key| words.contains(key.name()));
        Moment(keys.copied().collect(), pointer, CENTRE)
    };
    words.split(", ").map(moment).collect()
}

pub fn yours(speed: f32, moments: &[Moment]) -> Vec<Vec2> {
    let (mut steering, mut held) = (Steering::new(speed), Vec::new());
    let next = |Moment(keys, pointer, centre): &Moment| {
        let mut tick = pointer.map_or(Tick::new(), |at| Tick::new().pointing_at(at));
        for &key in keys {
            tick = match held.contains(&key) {
                true => tick.holding(key),
                false => tick.pressing(key),
            };
        }
        held.clone_from(keys);
        steering.next_move(&tick, *centre)
    };
    moments.iter().map(next).collect()
}

pub fn check(rule: &str, cases: &[(&str, &str, &[[f32; 2]])]) {
    let mut table = Table::new(rule, &["case", "speed", "centre", "ticks"], "moves");
    for &(case, ticks, moves) in cases {
        let expected = Vec::from_iter(moves.iter().map(|&[x, y]| xy(x, y)));
        let listed = Vec::from_iter(ticks.split(", "));
        table.row(&[&case, &5.0, &CENTRE, &listed], expected, || {
            yours(5.0, &moments(ticks))
        });
    }
    table.finish();
}

/// The last move, found by looking back through the ticks, and by angles.
pub fn last_move(speed: f32, moments: &[Moment]) -> Vec2 {
    let ticks = || (0..moments.len()).rev();
    let keyed = ticks().find(|&it| moments[it].0.iter().any(|&key| key != Key::Space));
    let pointer_before = |tick: usize| moments[..tick].last().and_then(|it| it.1);
    let pointed = ticks().find(|&it| moments[it].1 != pointer_before(it));

    let Moment(keys, pointer, centre) = &moments[moments.len() - 1];
    let count = |key| f32::from(keys.contains(&key));
    let way = match pointer {
        Some(pointer) if pointed > keyed => *pointer - *centre,
        _ => {
            xy(
                count(Key::Right) - count(Key::Left),
                count(Key::Down) - count(Key::Up),
            ) * 99.0
        }
    };
    let (sin, cos) = way.y.atan2(way.x).sin_cos();
    xy(cos, sin) * way.x.hypot(way.y).min(speed)
}

/// Any tick that may follow `last`, and its words.
pub fn random_moment(dice: &mut Dice, last: Option<&Moment>) -> (Moment, String) {
    let mut pointer = last.and_then(|last| last.1);
    let rarity = dice.pick(&[2, 20]);
    let keys = Vec::from_iter(Key::ALL.iter().copied().filter(|_| dice.one_in(rarity)));
    let mut parts = Vec::from_iter(keys.iter().map(|key| key.name().to_string()));
    if dice.one_in(4) {
        let at = xy(dice.pick(&[0.0, 7.5, 30.0]), dice.pick(&[0.0, 4.25, 20.0]));
        pointer = Some(at);
        parts.push(format!("{}:{}", at.x, at.y));
    }
    let centre = dice.point(0, 16);
    if parts.is_empty() {
        parts.push("nothing".to_string());
    }
    let words = phrase(
        "{parts} with centre {centre}",
        &[&parts.join("+"), &centre.show()],
    );
    (Moment(keys, pointer, centre), words)
}
