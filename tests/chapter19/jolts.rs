//! A case of a shake: its jolts, and how many ticks it then has.

use chapter19::Shake;
use checks::{Show, Table, phrase};
use platform::Vec2;

pub const INPUTS: [&str; 2] = ["jolts", "ticks played"];

pub fn row(table: &mut Table, jolts: &[(u32, f32)], ticks: u32, expected: Vec2) {
    table.row(&[&show_jolts(jolts), &ticks], expected, || {
        yours(jolts, ticks)
    });
}

pub fn hidden(table: &mut Table, jolts: &[(u32, f32)], ticks: u32) {
    let expected = offset_after(jolts, ticks);
    table.hidden(&[&show_jolts(jolts), &ticks], expected, || {
        yours(jolts, ticks)
    });
}

/// The offset after `ticks` calls of `advance`. A jolt is (after how many calls, strength).
fn yours(jolts: &[(u32, f32)], ticks: u32) -> Vec2 {
    let mut shake = Shake::still();
    for tick in 0..=ticks {
        if tick > 0 {
            shake.advance();
        }
        for &(_, strength) in jolts.iter().filter(|jolt| jolt.0 == tick) {
            shake.jolt(strength);
        }
    }
    shake.offset()
}

/// A shake's offset. Each jolt fades by itself, and the strongest counts.
fn offset_after(jolts: &[(u32, f32)], ticks: u32) -> Vec2 {
    let past = jolts.iter().filter(|jolt| jolt.0 <= ticks);
    let left = past.map(|&(tick, strength)| strength - (ticks - tick) as f32 / 2.0);
    let (x, y) = [(1.0, 0.5), (-1.0, -0.25), (0.5, -1.0), (-0.5, 0.75)][ticks as usize % 4];
    match left.fold(0.0, f32::max) {
        0.0 => Vec2::ZERO,
        strength => Vec2::new(x, y) * strength,
    }
}

fn show_jolts(jolts: &[(u32, f32)]) -> String {
    let each = jolts
        .iter()
        .map(|(tick, strength)| phrase("{strength} after tick {tick}", &[&strength, &tick]));
    Vec::from_iter(each).show()
}
