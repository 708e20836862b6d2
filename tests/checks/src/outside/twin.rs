//! Does one box of a frame show a thing? A twin tells: a game that has nothing in that box.

use std::collections::BTreeMap;

use platform::{Canvas, Rect};

use super::difference::{Pixel, bounds, colour, grown, is_away, meets, spans, visible_changes};
use super::{Play, standing_out, words};

/// The share of each half that must show. The pages ask for a tenth, and rounding takes some.
const LEAST_SHARE: f32 = 0.075;
/// The share of a box that a picture must cover before its likeness to the next box means anything.
pub(super) const SOLID_SHARE: f32 = 0.25;
/// How far a glow or a shadow is taken to reach from a box.
const GLOW: f32 = 48.0;
/// Scenery is alike if it differs in no more than this share of its pixels.
const MOST_NOISE: f32 = 0.03;
/// If it differs in more than this share, it has other colours altogether.
const RECOLOURED: f32 = 0.4;

/// A side or a half of a box.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// What is wrong with a thing's picture.
pub(super) enum Flaw {
    /// Nothing shows in any half of its box that is in view.
    Missing,
    /// Too little shows in these halves of its box.
    Bare(Vec<Side>),
    /// Its box looks just like the next one, on this side.
    Spills(Side),
}

impl Flaw {
    /// From each half of a box that is in view, with whether enough shows in it.
    pub(super) fn of_halves(halves: &[(Side, bool)]) -> Option<Flaw> {
        let bare = Vec::from_iter(halves.iter().filter(|it| !it.1).map(|it| it.0));
        match bare.len() {
            all if all == halves.len() => Some(Flaw::Missing),
            0 => None,
            _ => Some(Flaw::Bare(bare)),
        }
    }
}

/// The halves of a box that are wholly in the frame.
pub(super) fn halves_in_view(frame: &Canvas, rect: Rect) -> [(Side, Option<Rect>); 4] {
    let Rect { x, y, .. } = rect;
    let (width, height) = (rect.width / 2.0, rect.height / 2.0);
    let is_in_view = |it: &Rect| {
        let fits_across = it.x >= 0.0 && it.right() <= frame.width as f32;
        fits_across && it.y >= 0.0 && it.bottom() <= frame.height as f32
    };
    [
        (Side::Left, Rect::new(x, y, width, rect.height)),
        (Side::Right, Rect::new(x + width, y, width, rect.height)),
        (Side::Top, Rect::new(x, y, rect.width, height)),
        (Side::Bottom, Rect::new(x, y + height, rect.width, height)),
    ]
    .map(|(name, half)| (name, Some(half).filter(is_in_view)))
}

/// One box, in a game and in its twin.
pub(super) struct Comparison<'a> {
    frame: &'a Canvas,
    twin: &'a Canvas,
    rect: Rect,
    /// The box of the whole thing.
    whole: Rect,
    /// The other boxes of both games.
    others: Vec<Rect>,
    /// Those of them that only one game has.
    unshared: Vec<Rect>,
}

impl<'a> Comparison<'a> {
    /// There is none if anything else is in this box of the world, in either game, or if their
    /// cameras differ.
    #[track_caller]
    pub(super) fn new(game: &'a Play, twin: &'a Play, rect: Rect) -> Option<Comparison<'a>> {
        if game.run.camera() != twin.run.camera() {
            return None;
        }
        let rect = game.run.in_frame(rect);
        let (mut own, twins, inside) = (game.run.boxes(), twin.run.boxes(), grown(rect, -0.2));
        // The box may be a part of the thing's own.
        let whole = own.iter().position(|it| {
            let holds = |x, y| (it.x..it.right()).contains(&x) && (it.y..it.bottom()).contains(&y);
            holds(inside.x, inside.y) && holds(inside.right(), inside.bottom())
        });
        let whole = whole.map_or(rect, |at| own.remove(at));
        let others = [own.as_slice(), &twins].concat();
        if others.iter().any(|it| meets(inside, *it)) {
            return None;
        }
        let mut unshared = others.clone();
        unshared.retain(|it| own.contains(it) != twins.contains(it));
        Some(Comparison {
            frame: game.frame(),
            twin: twin.frame(),
            rect,
            whole,
            others,
            unshared,
        })
    }

    fn changes(&self, area: Rect) -> Vec<Pixel> {
        visible_changes(self.frame, self.twin, area)
    }

    /// A half is bare if it is just as in the twin. One that is not may only be scenery that differs.
    pub(super) fn bareness(&self) -> Option<Flaw> {
        let shows = |it: Rect| self.changes(it).len() as f32 >= it.width * it.height * LEAST_SHARE;
        let halves = halves_in_view(self.frame, self.rect).into_iter();
        let halves = halves.filter_map(|(name, half)| Some((name, shows(half?))));
        let flaw = Flaw::of_halves(&Vec::from_iter(halves))?;
        // In another palette, the twin's scenery can have the very colour of the thing.
        let rows = Rect::new(0.0, self.rect.y, self.frame.width as f32, self.rect.height);
        let is_recoloured = self.changes(rows).len() as f32 > rows.width * rows.height * RECOLOURED;
        let stands_out = || {
            let flaw = standing_out::flaw(self.frame, self.rect, &self.others);
            !matches!(flaw, Some(Flaw::Missing | Flaw::Bare(_)))
        };
        (!(is_recoloured && stands_out())).then_some(flaw)
    }

    /// Whether what differs in the box could be the glow of something else.
    pub(super) fn is_crowded(&self) -> bool {
        let around = grown(self.rect, GLOW / 2.0);
        self.unshared.iter().any(|it| meets(around, *it))
    }

    /// Whether the two games have the same scenery, in the rows of the box.
    pub(super) fn has_like_scenery(&self) -> bool {
        let rows = Rect::new(0.0, self.rect.y, self.frame.width as f32, self.rect.height);
        let mut things = [&[self.whole], self.unshared.as_slice()].concat();
        things.retain(|it| meets(grown(*it, GLOW), rows));
        let (_, [top, bottom]) = spans(self.frame, rows);
        let mut noise = self.changes(rows);
        noise.retain(|it| is_away(*it, &things, GLOW));
        let is_scenery = |x: &i32| is_away((*x, (top + bottom) / 2), &things, GLOW);
        let scenery = (0..self.frame.width).filter(is_scenery).count() as i32 * (bottom - top);
        noise.len() as f32 <= scenery as f32 * MOST_NOISE
    }

    /// Whether the box to the left or the right has all of the thing's colours over again.
    pub(super) fn spill(&self) -> Option<Flaw> {
        let colours = |area: Rect| {
            let mut counts = BTreeMap::new();
            for pixel in self.changes(area) {
                *counts.entry(colour(self.frame, pixel)).or_insert(0) += 1;
            }
            counts
        };
        let (rect, own) = (self.rect, colours(self.rect));
        let covered = own.values().sum::<i32>() as f32;
        let is_filled = |x: f32| {
            let next = Rect { x, ..rect };
            let again = colours(next).into_iter();
            let again = again.map(|(colour, count)| count.min(*own.get(&colour).unwrap_or(&0)));
            again.sum::<i32>() as f32 >= covered * 0.95
                && !self.others.iter().any(|it| meets(next, *it))
        };
        let sides = [
            (Side::Left, rect.x - rect.width),
            (Side::Right, rect.right()),
        ];
        let is_solid = covered >= rect.width * rect.height * SOLID_SHARE;
        let (side, _) = sides.into_iter().find(|it| is_solid && is_filled(it.1))?;
        Some(Flaw::Spills(side))
    }

    /// Whether the picture spans less than two thirds of a box that is all in view.
    pub(super) fn is_narrow(&self) -> bool {
        let is_in_view = self.rect.x >= 0.0 && self.rect.right() <= self.frame.width as f32;
        let drawn = bounds(&self.changes(self.rect));
        is_in_view && drawn.is_some_and(|it| it.width < self.rect.width * 0.65)
    }

    /// The flaw in words, and where the picture is instead, if the scenery lets that be seen.
    pub(super) fn explain(&self, flaw: &Flaw) -> String {
        let mut near = self.changes(grown(self.rect, GLOW / 2.0));
        near.retain(|it| is_away(*it, &self.unshared, 8.0));
        match bounds(&near).filter(|_| self.has_like_scenery()) {
            Some(drawn) if !matches!(flaw, Flaw::Spills(_)) => words::flaw_and_span(flaw, drawn),
            _ => words::flaw(flaw),
        }
    }
}
