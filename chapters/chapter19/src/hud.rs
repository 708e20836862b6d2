//! The words and signs in front of the world.

use chapter01::{CREAM, GOLD, INK, ORANGE, fill_rect};
use chapter07::GROUND_SPEED;
use chapter13::{CRACKER, Kind, count_pickups};
use chapter14::COIN;
use chapter15::TWIG;
use chapter16::GNAT;
use chapter17::{GUARD_TICKS, Screens, State};
use platform::{Canvas, Result, TextStyle, Vec2, WIDTH, draw_text};

use crate::label::{SHADE, draw_label, draw_plate, draw_shade};
use crate::news::Moment;
use crate::pace::RISE;
use crate::title::Title;
use crate::worth::worth;
use crate::{Flight, TOP_PACE, pace};

const MIDDLE: i32 = WIDTH / 2;
/// How long an item's points and a notice stay up, in ticks.
const GAIN_TICKS: u32 = 30;
const NOTICE_TICKS: u32 = 70;
/// The shade comes in between these ticks after a death.
const SHADE_FROM: u32 = 18;
const SHADE_UNTIL: u32 = 30;
/// From one dash of a warning to the next, and how far they move on a tick, in pixels.
const DASH_SPACING: u32 = 24;
const DASH_SPEED: u32 = 3;
/// The colour of a lamp that is off.
const UNLIT: u32 = 0x57_4a_6b;
/// The items that score, as the results name them.
const SCORING: [(&str, Kind); 4] = [
    ("Crackers", CRACKER),
    ("Coins", COIN),
    ("Twigs", TWIG),
    ("Gnats", GNAT),
];

pub struct Hud {
    title: Title,
    screens: Screens,
    ticks: u32,
    /// The latest item's points, where they were won, and on which tick.
    gain: Option<(u32, Vec2, u32)>,
    /// The latest notice, and its tick.
    notice: Option<(&'static str, u32)>,
    /// The pairs passed, and the items picked up, in the order of `SCORING`.
    pairs: u32,
    picked: [u32; SCORING.len()],
}

impl Hud {
    pub fn load() -> Result<Hud> {
        Ok(Hud {
            title: Title::load()?,
            screens: Screens::load()?,
            ticks: 0,
            gain: None,
            notice: None,
            pairs: 0,
            picked: [0; SCORING.len()],
        })
    }

    /// One tick.
    pub fn listen(&mut self, flight: &Flight) {
        self.ticks += 1;
        self.pairs += flight.news.points.read().len() as u32;
        for (count, (_, kind)) in self.picked.iter_mut().zip(SCORING) {
            *count += count_pickups(&flight.news.pickups, kind);
        }
        let pickups = flight.news.pickups.read().iter();
        let points = pickups.map(|pickup| worth(pickup.kind)).sum();
        if points > 0 {
            self.gain = Some((points, flight.bird.position, self.ticks));
        }
        for moment in flight.news.moments.read() {
            match moment {
                Moment::SpedUp => self.notice = Some(("Faster!", self.ticks)),
                Moment::BeatRecord => self.notice = Some(("New best!", self.ticks)),
                Moment::Flapped | Moment::ShieldBroke => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, flight: &Flight, state: State) {
        let (screens, tally) = (&self.screens, &flight.tally);
        match state {
            State::Ready => self.title.draw(canvas, flight, self.ticks),
            State::Playing => self.draw_playing(canvas, flight),
            State::GameOver { cause, ticks } => {
                // The crash is seen first. Then the shade comes in with the panel.
                let faded = ticks.clamp(SHADE_FROM, SHADE_UNTIL) - SHADE_FROM;
                draw_shade(canvas, SHADE * faded / (SHADE_UNTIL - SHADE_FROM));
                screens.draw_cause(canvas, cause, ticks);
                screens.draw_results(canvas, tally, ticks);
                if ticks >= GUARD_TICKS {
                    self.draw_sum(canvas, tally.score);
                }
            }
            State::Done => {
                draw_shade(canvas, SHADE);
                screens.draw_results(canvas, tally, GUARD_TICKS);
                self.draw_sum(canvas, tally.score);
            }
        }
    }

    /// Where the score came from: a line for each thing that gives points.
    fn draw_sum(&self, canvas: &mut Canvas, score: u32) {
        draw_plate(canvas, 30, 446, WIDTH - 60, 156);
        draw_share(canvas, 456, "Pipes", self.pairs, 1);
        for (row, ((name, kind), count)) in (1..).zip(SCORING.into_iter().zip(self.picked)) {
            draw_share(canvas, 456 + row * 22, name, count, worth(kind));
        }
        fill_rect(canvas, 42, 567, WIDTH - 84, 2, CREAM);
        let total = format_args!("Score{score:>18}");
        draw_text(canvas, total, 42, 573, TextStyle::left(2).colour(GOLD));
    }

    fn draw_playing(&self, canvas: &mut Canvas, flight: &Flight) {
        for gnat in flight.world.gnats.in_play.children() {
            if gnat.position.x > WIDTH as f32 {
                draw_warning(canvas, gnat.rect().centre().y as i32, self.ticks);
            }
        }
        if let Some((points, place, tick)) = self.gain
            && self.ticks - tick < GAIN_TICKS
        {
            // It floats up and back, and so never hides what is coming.
            let age = (self.ticks - tick) as f32;
            let at = place + Vec2::new(-16.0 - age, -28.0 - age);
            draw_label(canvas, format_args!("+{points}"), at.to_pixel(), 2, GOLD);
        }
        if let Some((notice, tick)) = self.notice
            && self.ticks - tick < NOTICE_TICKS
        {
            draw_label(canvas, notice, (MIDDLE, 74), 2, GOLD);
        }
        draw_label(canvas, flight.tally.score, (MIDDLE, 18), 4, CREAM);
        draw_gauge(canvas, pace(flight.tally.score));
    }
}

/// One line of the sum. Every letter is as wide as any other, so spaces line the columns up.
fn draw_share(canvas: &mut Canvas, y: i32, name: &str, count: u32, each: u32) {
    let points = count * each;
    let line = format_args!("{name:<8}{count:>4} x {each} ={points:>5}");
    draw_text(canvas, line, 42, y, TextStyle::left(2));
}

/// A gnat is too fast to react to, so its line is shown before it comes.
fn draw_warning(canvas: &mut Canvas, y: i32, ticks: u32) {
    // A whole spacing further on, the line looks as it did at first.
    let slid = (ticks * DASH_SPEED % DASH_SPACING) as i32;
    for x in (0..WIDTH).step_by(DASH_SPACING as usize) {
        let x = x - slid;
        fill_rect(canvas, x - 1, y - 2, 8, 4, INK);
        fill_rect(canvas, x, y - 1, 6, 2, GOLD);
    }
    let points = format_args!("+{}", worth(GNAT));
    draw_label(canvas, points, (WIDTH - 22, y - 10), 2, GOLD);
}

/// A lamp for the first pace, and one for each rise.
fn draw_gauge(canvas: &mut Canvas, pace: f32) {
    let lamps = ((TOP_PACE - GROUND_SPEED) / RISE) as i32 + 1;
    let width = 70 + lamps * 12;
    let left = MIDDLE - width / 2;
    draw_plate(canvas, left, 556, width, 28);
    draw_text(canvas, "Pace", left + 10, 560, TextStyle::left(2));
    let lit = if pace < TOP_PACE { GOLD } else { ORANGE };
    for lamp in 0..lamps {
        let is_lit = GROUND_SPEED + lamp as f32 * RISE <= pace;
        let colour = if is_lit { lit } else { UNLIT };
        fill_rect(canvas, left + 64 + lamp * 12, 563, 9, 14, colour);
    }
}
