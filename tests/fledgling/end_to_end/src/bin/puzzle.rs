//! A drag puzzle with a typed name, for the tests to play. Drag the piece into the slot. The wheel
//! turns it, and the right button sends it home. Type a name, mend it with Backspace, and sign with Enter.

use chapter01::{clear, fill_rect};
use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Rect, Report, TextStyle, Tick, Vec2, draw_text};
use std::process::ExitCode;

const HOME: Rect = Rect::new(40.0, 100.0, 60.0, 60.0);
const SLOT: Rect = Rect::new(340.0, 90.0, 80.0, 80.0);
/// In characters.
const LONGEST_NAME: usize = 24;
/// A report holds numbers, so it gives the name's first characters by their codes.
const LETTERS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

struct Puzzle {
    piece: Rect,
    /// From the piece's corner to the pointer, while it is being dragged.
    grip: Option<Vec2>,
    turns: i32,
    name: String,
    events: Vec<&'static str>,
}

fn contains(rect: Rect, point: Vec2) -> bool {
    (rect.x..rect.right()).contains(&point.x) && (rect.y..rect.bottom()).contains(&point.y)
}

impl Puzzle {
    fn new() -> Self {
        Self {
            piece: HOME,
            grip: None,
            turns: 0,
            name: String::with_capacity(LONGEST_NAME * char::MAX.len_utf8()),
            events: Vec::with_capacity(4),
        }
    }

    // ANCHOR: drag
    fn drag(&mut self, tick: &Tick, pointer: Vec2) {
        if let Some(grip) = self.grip {
            self.piece = Rect::at(pointer - grip, HOME.size());
        }
        if tick.went_up(Key::MouseLeft) && self.grip.take().is_some() {
            let fits = contains(SLOT, self.piece.centre());
            self.events.push(if fits { "placed" } else { "dropped" });
        }
        if tick.went_down(Key::MouseLeft) && contains(self.piece, pointer) {
            self.grip = Some(pointer - self.piece.position());
            self.events.push("grabbed");
        }
        if tick.went_down(Key::MouseRight) {
            (self.piece, self.grip) = (HOME, None);
            self.events.push("sent_home");
        }
    }
    // ANCHOR_END: drag

    // ANCHOR: write
    fn write(&mut self, tick: &Tick) {
        let room = LONGEST_NAME - self.name.chars().count();
        self.name.extend(tick.typed().chars().take(room));
        if tick.went_down(Key::Backspace) {
            self.name.pop();
        }
        if tick.went_down(Key::Enter) {
            self.events.push("signed");
        }
    }
    // ANCHOR_END: write
}

impl Game for Puzzle {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        if let Some(pointer) = tick.pointer() {
            self.drag(tick, pointer);
        }
        self.turns += tick.wheel();
        self.write(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, 0x3a6b5c);
        for (rect, colour) in [(SLOT, 0x24473c), (self.piece, 0xffd166)] {
            let ((x, y), (width, height)) = (rect.position().to_pixel(), rect.size().to_pixel());
            fill_rect(canvas, x, y, width, height, colour);
        }
        let (x, y) = self.piece.centre().to_pixel();
        let arrow = ["^", ">", "v", "<"][self.turns.rem_euclid(4) as usize];
        draw_text(canvas, arrow, x, y - 12, TextStyle::centred(3));
        let name = format_args!("Name: {}_", self.name);
        draw_text(canvas, name, 20, 20, TextStyle::left(2));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("piece", self.piece);
        report.rect("slot", SLOT);
        report.value("turns", self.turns);
        for (label, letter) in LETTERS.into_iter().zip(self.name.chars()) {
            report.value(label, u32::from(letter));
        }
        self.events.iter().for_each(|event| report.event(event));
    }
}

/// The game.
pub fn app() -> App {
    App::new("Drag puzzle", |_| Ok(Puzzle::new()))
        .size(480, 270)
        .keys(&[Key::MouseLeft, Key::MouseRight, Key::Backspace, Key::Enter])
        .typing()
        .timestep(FixedStep::new)
}

fn main() -> ExitCode {
    platform::run(app())
}
