//! The words and pictures in front of the world: one screen for each state.

use chapter01::{GOLD, INK, fill_rect};
use chapter02::{Keyframe, ease_in_out, sample};
use chapter05::draw_image;
use chapter12::Death;
use platform::{Canvas, HEIGHT, Image, Result, TextStyle, WIDTH, draw_text, keys_or_touch};

use crate::score::Tally;
use crate::state::GUARD_TICKS;
use crate::title_image;

const MIDDLE: i32 = WIDTH / 2;
// ANCHOR: slide
/// The top of the results panel, by ticks since the death.
const SLIDE: [Keyframe; 2] = [
    Keyframe::new(15.0, HEIGHT as f32),
    Keyframe::new(40.0, 190.0),
];
// ANCHOR_END: slide
/// The least score that earns each medal.
const MEDAL_SCORES: [u32; 4] = [0, 10, 25, 50];

const PROMPT: TextStyle = TextStyle::centred(2);

/// The pictures of the three screens.
#[derive(Debug)]
pub struct Screens {
    title: Image,
    panel: Image,
    /// In the order of `MEDAL_SCORES`.
    medals: [Image; 4],
}

impl Screens {
    /// Decodes the pictures.
    pub fn load() -> Result<Screens> {
        let none = include_bytes!("../assets/medal_none.png");
        let bronze = include_bytes!("../assets/medal_bronze.png");
        let silver = include_bytes!("../assets/medal_silver.png");
        let gold = include_bytes!("../assets/medal_gold.png");
        Ok(Screens {
            title: title_image()?,
            panel: Image::from_png("panel.png", include_bytes!("../assets/panel.png"))?,
            medals: [
                Image::from_png("medal_none.png", none)?,
                Image::from_png("medal_bronze.png", bronze)?,
                Image::from_png("medal_silver.png", silver)?,
                Image::from_png("medal_gold.png", gold)?,
            ],
        })
    }

    /// Draws the title.
    pub fn draw_ready(&self, canvas: &mut Canvas, tally: &Tally) {
        draw_centred(canvas, &self.title, MIDDLE, 116);
        draw_band(canvas, 290, 38);
        let advice = keys_or_touch("Space or click to flap", "Tap to flap");
        draw_text(canvas, advice, MIDDLE, 300, PROMPT);
        if tally.best() > 0 {
            let best = format_args!("Best {}", tally.best());
            draw_text(canvas, best, MIDDLE, 344, PROMPT.colour(GOLD));
        }
    }

    /// Draws the score and the counts.
    pub fn draw_playing(&self, canvas: &mut Canvas, tally: &Tally) {
        draw_text(canvas, tally.score, MIDDLE, 24, TextStyle::centred(5));
        let coins = format_args!("Coins {}", tally.coins);
        draw_text(canvas, coins, 12, 548, TextStyle::left(2));
        let twigs = format_args!("Twigs {}", tally.twigs);
        draw_text(canvas, twigs, WIDTH - 12, 548, TextStyle::right(2));
    }

    /// Says what killed the bird, `ticks` after the death.
    pub fn draw_cause(&self, canvas: &mut Canvas, cause: Death, ticks: u32) {
        // It comes with the panel, so that it does not hide the crash.
        if (ticks as f32) < SLIDE[0].time {
            return;
        }
        draw_band(canvas, 88, 52);
        let style = TextStyle::centred(3).colour(GOLD);
        draw_text(canvas, cause.message(), MIDDLE, 100, style);
    }

    /// Draws the panel where its slide has brought it, `ticks` after the death.
    pub fn draw_results(&self, canvas: &mut Canvas, tally: &Tally, ticks: u32) {
        let left = MIDDLE - self.panel.width() / 2;
        let top = sample(&SLIDE, ticks as f32, ease_in_out) as i32;
        draw_image(canvas, &self.panel, left, top);
        self.draw_medal(canvas, tally, left + 60, top + 74);

        let rows = [
            ("Score", tally.score),
            ("Best", tally.best()),
            ("Coins", tally.coins),
            ("Twigs", tally.twigs),
        ];
        for (row, (label, number)) in (0..).zip(rows) {
            let y = top + 32 + row * 29;
            draw_text(canvas, label, left + 120, y, TextStyle::left(2));
            let style = TextStyle::right(2).colour(GOLD);
            draw_text(canvas, number, left + 252, y, style);
        }
        if tally.is_new_best() {
            draw_text(canvas, "New best!", MIDDLE, top + 182, PROMPT.colour(GOLD));
        }
        if ticks >= GUARD_TICKS {
            draw_text(canvas, "Flap to fly again", MIDDLE, top + 214, PROMPT);
        }
    }

    /// Draws the medal that the run has earned, and says what the next one takes.
    fn draw_medal(&self, canvas: &mut Canvas, tally: &Tally, x: i32, y: i32) {
        let earned = MEDAL_SCORES.iter().rposition(|&least| tally.score >= least);
        let medal = earned.unwrap_or(0);
        draw_centred(canvas, &self.medals[medal], x, y);
        if let Some(next) = MEDAL_SCORES.get(medal + 1) {
            let style = TextStyle::centred(1);
            draw_text(canvas, "Next medal", x, y + 30, style);
            draw_text(canvas, format_args!("at {next}"), x, y + 42, style);
        }
    }
}

/// A dark band across the screen, on which words stand out from the scenery.
fn draw_band(canvas: &mut Canvas, top: i32, height: i32) {
    fill_rect(canvas, 0, top, WIDTH, height, GOLD);
    fill_rect(canvas, 0, top + 2, WIDTH, height - 4, INK);
}

fn draw_centred(canvas: &mut Canvas, image: &Image, x: i32, y: i32) {
    draw_image(canvas, image, x - image.width() / 2, y - image.height() / 2);
}
