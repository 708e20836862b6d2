//! How each screen looks.

use std::fmt;

use chapter01::{CREAM, GOLD, INK, ORANGE, fill_rect};
use chapter05::draw_image;
use platform::{Canvas, Rect, TextStyle, draw_text, keys_or_touch, text_width};

use crate::items::notches;
use crate::plate::{GREY, PLUM, draw_paragraphs, draw_plate, draw_shade};
use crate::{Item, Language, Scene, Screen, items, rows};

/// How far the game's name floats above its shadow, step by step.
const BOB: [i32; 6] = [3, 4, 5, 5, 4, 3];
const TICKS_PER_BOB: usize = 16;
/// From the side of a row to its words.
const MARGIN: i32 = 9;

impl Scene {
    /// Draws the level or the title's picture, whichever is behind the current screen.
    pub(crate) fn draw_scenery(&self, canvas: &mut Canvas) {
        let selected = items(self.screens.current()).get(self.menu.selected());
        match selected {
            Some(&Item::Level(level)) => self.levels[level].draw(canvas),
            _ if self.screens.is_open(Screen::Play) => self.levels[self.level].draw(canvas),
            _ => draw_image(canvas, &self.title_picture, 0, 0),
        }
    }

    /// Draws all of the current screen but its scenery and its menu.
    pub(crate) fn draw_page(&self, canvas: &mut Canvas) {
        let words = self.progress.language.words();
        match self.screens.current() {
            Screen::Title => self.draw_title(canvas),
            Screen::Play => self.draw_hud(canvas),
            Screen::Levels => draw_heading(canvas, words.levels),
            Screen::Options => draw_heading(canvas, words.options),
            Screen::Pause => draw_heading(canvas, words.paused),
            Screen::Cleared => {
                draw_heading(canvas, words.cleared);
                let level = &self.levels[self.level];
                self.draw_berries(canvas, level.berries(), level.berries_in_all(), (215, 81));
            }
            Screen::Ending => self.draw_ending(canvas),
        }
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let words = self.progress.language.words();
        let middle = rows(Screen::Title)[0].centre().x as i32;
        let style = TextStyle::centred(4);
        let lift = BOB[self.age / TICKS_PER_BOB % BOB.len()];
        draw_text(canvas, words.title, middle, 36, style.colour(INK));
        draw_text(canvas, words.title, middle, 36 - lift, style.colour(GOLD));
        if self.awaits_press {
            let prompt = keys_or_touch(words.press_to_start, words.tap_to_start);
            draw_row(canvas, rows(Screen::Title)[0], true);
            draw_text(canvas, prompt, middle, 99, TextStyle::centred(1));
        }
        if self.file.is_newer() {
            // Such a save is not read, so the game cannot know the player's language.
            let notices = Language::ALL.map(|language| language.words().newer_save);
            draw_paragraphs(canvas, &notices, 167);
        }
    }

    /// The chick is left in plain view, in its nest.
    fn draw_ending(&self, canvas: &mut Canvas) {
        let words = self.progress.language.words();
        let middle = canvas.width / 2;
        let style = TextStyle::centred(3).colour(GOLD);
        draw_text(canvas, words.home, middle, 16, style);

        let mut berries = 0;
        for (won, level) in self.progress.berries.iter().zip(&self.levels) {
            berries += won.unwrap_or(0).min(level.berries_in_all());
        }
        let brought = fmt::from_fn(|f| (words.brought)(f, berries));
        let width = (text_width(&brought, 1) + 16) as f32;
        let plate = Rect::new(middle as f32 - width / 2.0, 52.0, width, 22.0);
        draw_plate(canvas, plate, GREY, PLUM);
        draw_text(canvas, brought, middle, 59, TextStyle::centred(1));
        draw_paragraphs(canvas, &[words.ending], 142);
    }

    pub(crate) fn draw_menu(&self, canvas: &mut Canvas) {
        let screen = self.screens.current();
        for (index, (&item, row)) in items(screen).iter().zip(rows(screen)).enumerate() {
            draw_row(canvas, row, index == self.menu.selected());
            self.draw_item(canvas, item, row);
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, item: Item, row: Rect) {
        let (words, label) = (self.progress.language.words(), item.label(&self.progress));
        let (left, right) = (row.x as i32 + MARGIN, row.right() as i32 - MARGIN);
        let y = row.y as i32 + 7;
        let (at_left, at_right) = (TextStyle::left(1), TextStyle::right(1));
        match item {
            Item::Level(level) if level > self.progress.last_open_level() => {
                draw_text(canvas, label, left, y, at_left.colour(GREY));
                draw_text(canvas, words.locked, right, y, at_right.colour(GREY));
            }
            Item::Level(level) => {
                draw_text(canvas, label, left, y, at_left);
                let got = self.progress.berries[level].unwrap_or(0);
                self.draw_berries(canvas, got, self.levels[level].berries_in_all(), (right, y));
            }
            Item::Volume => {
                draw_text(canvas, label, left, y, at_left);
                draw_volume(canvas, row, self.progress.volume);
            }
            Item::Language => {
                draw_text(canvas, label, left, y, at_left);
                let name = format_args!("← {} →", words.own_name);
                draw_text(canvas, name, right, y, at_right);
            }
            _ => draw_text(canvas, label, (left + right) / 2, y, TextStyle::centred(1)),
        }
    }
}

fn draw_heading(canvas: &mut Canvas, text: &str) {
    draw_shade(canvas);
    let style = TextStyle::centred(3).colour(GOLD);
    draw_text(canvas, text, canvas.width / 2, 36, style);
}

fn draw_row(canvas: &mut Canvas, row: Rect, is_selected: bool) {
    match is_selected {
        true => draw_plate(canvas, row, CREAM, ORANGE),
        false => draw_plate(canvas, row, GREY, PLUM),
    }
}

/// Draws a bar for each notch, each higher than the last. That of 0 is flat.
fn draw_volume(canvas: &mut Canvas, row: Rect, volume: u32) {
    for (level, notch) in (0..).zip(notches(row)) {
        let height = 4 + 2 * level as i32;
        let (x, y) = (notch.x as i32 + 2, notch.bottom() as i32 - 4 - height);
        let colour = if level <= volume { CREAM } else { PLUM };
        fill_rect(canvas, x, y, 12, height, INK);
        fill_rect(canvas, x + 1, y + 1, 10, height - 2, colour);
    }
}
