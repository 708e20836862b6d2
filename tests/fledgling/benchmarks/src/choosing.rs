//! What each kind of test costs, and how often it is wrong, on the game's own sprites.

use chapter05::Wings;
use chapter13::touches;
use chapter14::{circle_hits_rect, coin_image, inner_circle};
use chapter15::{Mask, bits_overlap, pixels_overlap, twig_image};
use platform::Rect;

use crate::Outcome;
use crate::timing::{per_case, show};

/// The bird with its wings level.
pub fn bird_mask() -> Outcome<Mask> {
    Ok(Mask::from_image(&Wings::load()?.frames[1]))
}

pub fn twig_mask() -> Outcome<Mask> {
    Ok(Mask::from_image(&twig_image()?))
}

/// An item at (`dx`, `dy`) from the bird.
pub struct Meeting<'a> {
    bird: &'a Mask,
    item: &'a Mask,
    bird_box: Rect,
    item_box: Rect,
    pub dx: i32,
    pub dy: i32,
}

impl<'a> Meeting<'a> {
    /// Every whole-pixel offset at which the two boxes touch.
    pub fn all(bird: &'a Mask, item: &'a Mask) -> Vec<Meeting<'a>> {
        let boxed = |mask: &Mask, x: i32, y: i32| {
            Rect::new(
                x as f32,
                y as f32,
                mask.width() as f32,
                mask.height() as f32,
            )
        };
        let mut meetings = Vec::new();
        for dy in -item.height()..=bird.height() {
            for dx in -item.width()..=bird.width() {
                let (bird_box, item_box) = (boxed(bird, 0, 0), boxed(item, dx, dy));
                meetings.push(Meeting {
                    bird,
                    item,
                    bird_box,
                    item_box,
                    dx,
                    dy,
                });
            }
        }
        meetings
    }

    pub fn by_box(&self) -> bool {
        touches(self.bird_box, self.item_box)
    }

    pub fn by_circle(&self) -> bool {
        circle_hits_rect(inner_circle(self.item_box), self.bird_box)
    }

    pub fn by_pixels(&self) -> bool {
        pixels_overlap(self.bird, self.item, self.dx, self.dy)
    }

    fn by_bits(&self) -> bool {
        bits_overlap(self.bird, self.item, self.dx, self.dy)
    }
}

pub fn run() -> Outcome {
    let (bird, coin, twig) = (bird_mask()?, Mask::from_image(&coin_image()?), twig_mask()?);
    let (coins, twigs) = (Meeting::all(&bird, &coin), Meeting::all(&bird, &twig));
    println!("| Test | Cost | False hits, coin | False hits, twig | Missed hits, twig |");
    println!("|---|--:|--:|--:|--:|");
    report("Box", Meeting::by_box, &coins, &twigs);
    report("Circle", Meeting::by_circle, &coins, &twigs);
    report("Pixels, plain loop", Meeting::by_pixels, &coins, &twigs);
    report("Pixels, rows of bits", Meeting::by_bits, &coins, &twigs);
    Ok(())
}

fn report<'a>(
    name: &str,
    test: impl Fn(&Meeting<'a>) -> bool,
    coins: &[Meeting<'a>],
    twigs: &[Meeting<'a>],
) {
    let cost = show(per_case(twigs, &test));
    let on_coin = percent_denied(coins, &test, Meeting::by_pixels);
    let on_twig = percent_denied(twigs, &test, Meeting::by_pixels);
    let missed = percent_denied(twigs, Meeting::by_pixels, &test);
    println!("| {name} | {cost} | {on_coin:.0}% | {on_twig:.0}% | {missed:.0}% |");
}

/// Of the hits that `claims` reports, how many in a hundred `judge` calls misses.
fn percent_denied<M>(
    meetings: &[M],
    claims: impl Fn(&M) -> bool,
    judge: impl Fn(&M) -> bool,
) -> f64 {
    let hits: Vec<&M> = meetings.iter().filter(|meeting| claims(meeting)).collect();
    let denied = hits.iter().filter(|meeting| !judge(meeting)).count();
    100.0 * denied as f64 / hits.len() as f64
}
