//! The words and pictures in front of the world: one screen for each state.

use chapter01::GOLD;
use chapter02::{Keyframe, ease_in_out, sample};
use chapter05::draw_image;
use chapter12::Death;
use platform::{Canvas, HEIGHT, Image, Result, TextStyle, WIDTH, draw_text};

use crate::GUARD_TICKS;
use crate::score::Tally;

const MIDDLE: i32 = WIDTH / 2;
/// The top of the results panel, by ticks since the death.
const SLIDE: [Keyframe; 2] = [
    Keyframe::new(15.0, HEIGHT as f32),
    Keyframe::new(40.0, 190.0),
];

/// The pictures of the three screens.
pub struct Screens {
    title: Image,
    panel: Image,
    /// Each with the least score that earns it, lowest first.
    medals: [(u32, Image); 4],
}

impl Screens {
    pub fn load() -> Result<Screens> {
        let none = Image::from_png("medal_none.png", include_bytes!("../assets/medal_none.png"))?;
        let bronze = Image::from_png(
            "medal_bronze.png",
            include_bytes!("../assets/medal_bronze.png"),
        )?;
        let silver = Image::from_png(
            "medal_silver.png",
            include_bytes!("../assets/medal_silver.png"),
        )?;
        let gold = Image::from_png("medal_gold.png", include_bytes!("../assets/medal_gold.png"))?;
        Ok(Screens {
            title: Image::from_png("title.png", include_bytes!("../assets/title.png"))?,
            panel: Image::from_png("panel.png", include_bytes!("../assets/panel.png"))?,
            medals: [(0, none), (10, bronze), (25, silver), (50, gold)],
        })
    }

    pub fn draw_ready(&self, canvas: &mut Canvas, tally: &Tally) {
        draw_image(canvas, &self.title, MIDDLE - self.title.width() / 2, 80);
        draw_text(
            canvas,
            "Space or click to flap",
            MIDDLE,
            300,
            TextStyle::centred(2),
        );
        if tally.best() > 0 {
            let style = TextStyle::centred(2).colour(GOLD);
            draw_text(
                canvas,
                format_args!("Best {}", tally.best()),
                MIDDLE,
                332,
                style,
            );
        }
    }

    pub fn draw_playing(&self, canvas: &mut Canvas, tally: &Tally) {
        draw_text(canvas, tally.score, MIDDLE, 24, TextStyle::centred(5));
        draw_text(
            canvas,
            format_args!("Coins {}", tally.coins),
            12,
            564,
            TextStyle::left(2),
        );
        draw_text(
            canvas,
            format_args!("Twigs {}", tally.twigs),
            WIDTH - 12,
            564,
            TextStyle::right(2),
        );
    }

    pub fn draw_game_over(&self, canvas: &mut Canvas, tally: &Tally, cause: Death, ticks: u32) {
        draw_text(
            canvas,
            cause.message(),
            MIDDLE,
            130,
            TextStyle::centred(3).colour(GOLD),
        );
        let top = sample(&SLIDE, ticks as f32, ease_in_out) as i32;
        self.draw_results(canvas, tally, top);
        if ticks >= GUARD_TICKS {
            draw_text(
                canvas,
                "Flap to fly again",
                MIDDLE,
                top + 190,
                TextStyle::centred(2),
            );
        }
    }

    fn draw_results(&self, canvas: &mut Canvas, tally: &Tally, top: i32) {
        let left = MIDDLE - self.panel.width() / 2;
        draw_image(canvas, &self.panel, left, top);
        if let Some((_, medal)) = self.medals.iter().rfind(|(least, _)| tally.score >= *least) {
            draw_image(canvas, medal, left + 34, top + 48);
        }
        if tally.is_new_best() {
            draw_text(
                canvas,
                "New best!",
                left + 56,
                top + 104,
                TextStyle::centred(1).colour(GOLD),
            );
        }

        let rows = [
            ("Score", tally.score),
            ("Best", tally.best()),
            ("Coins", tally.coins),
            ("Twigs", tally.twigs),
        ];
        for (row, (label, number)) in rows.into_iter().enumerate() {
            let y = top + 32 + row as i32 * 29;
            draw_text(canvas, label, left + 112, y, TextStyle::left(2));
            draw_text(
                canvas,
                number,
                left + 252,
                y,
                TextStyle::right(2).colour(GOLD),
            );
        }
    }
}
