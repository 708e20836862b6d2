//! A table of contacts between two boxes.

use chapter20::contact;
use checks::Table;
use platform::{Rect, Vec2};

use super::boxes::{square, xy};

pub const INPUTS: [&str; 4] = ["case", "a", "by", "b"];
pub const RESULT: &str = "time, normal";

/// A name, a's move, b's corner, and the contact. Both are 10 x 10, and a is at (0,0).
type Case = (&'static str, [i8; 2], [i8; 2], Option<(f32, Vec2)>);

pub fn yours(a: Rect, by: Vec2, b: Rect) -> Option<(f32, Vec2)> {
    contact(a, by, b).map(|contact| (contact.time, contact.normal))
}

pub fn check(rule: &str, cases: &[Case]) {
    let mut table = Table::new(rule, &INPUTS, RESULT);
    for &(case, by, corner, expected) in cases {
        let [by, corner] = [by, corner].map(|[x, y]| xy(x.into(), y.into()));
        let (a, b) = (square(Vec2::ZERO), square(corner));
        table.row(&[&case, &a, &by, &b], expected, || yours(a, by, b));
    }
    table.finish();
}
