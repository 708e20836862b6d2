//! A game that reports which of its keys are held. A test chooses them by writing over `WISHES` in
//! an exported page, which is quicker than exporting it again.

use platform::Key::{self, *};
use platform::{App, Canvas, Game, Report, Start, Tick, Vec2};

/// Words with commas between: a key's name, perhaps with `=action` after it or `2:` before it, or one
/// of those that `main` names.
static WISHES: [u8; 600] = [b'~'; 600];

#[rustfmt::skip]
const KEYS: [Key; 47] = [
    Left, Right, Up, Down, Space, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Enter, Escape, Shift, Backspace, MouseLeft, MouseRight,
];

#[derive(Default)]
struct AnyKeys {
    held: Vec<Key>,
    presses: u32,
    ends: bool,
    /// If it is to panic once it has met everything: the keys that have yet to come up.
    unmet: Option<Vec<Key>>,
    /// Whether it has met a drag, the wheel, and a letter of several bytes.
    has_met: [bool; 3],
    pointer: Option<Vec2>,
}

impl Game for AnyKeys {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.held = KEYS.into_iter().filter(|&key| tick.is_held(key)).collect();
        self.presses += u32::from(tick.input().pressed);
        if let Some(unmet) = &mut self.unmet {
            unmet.retain(|&key| !tick.went_up(key));
            let is_dragging = tick.is_held(MouseLeft) && !tick.went_down(MouseLeft);
            self.has_met[0] |= is_dragging && tick.pointer() != self.pointer;
            self.has_met[1] |= tick.wheel() != 0;
            self.has_met[2] |= !tick.typed().is_ascii();
            self.pointer = tick.pointer();
            assert!(
                !unmet.is_empty() || self.has_met != [true; 3],
                "it has met everything"
            );
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(0x4488cc);
        canvas.pixels[0] = 0;
    }

    fn inspect(&self, report: &mut Report) {
        self.held.iter().for_each(|key| report.event(key.name()));
        report.value("presses", self.presses);
        if self.ends && self.presses >= 2 {
            report.over("Won");
        }
    }
}

fn main() -> std::process::ExitCode {
    let wishes = std::str::from_utf8(std::hint::black_box(&WISHES)).unwrap();
    let has = |word| wishes.split(',').any(|wish| wish == word);
    let (ends, is_wary) = (has("ends"), has("wary"));
    let mut app = App::new("Any keys", move |_| {
        Ok(AnyKeys {
            ends,
            unmet: is_wary.then(|| KEYS.to_vec()),
            ..AnyKeys::default()
        })
    });
    let (mut keys, mut seconds) = (Vec::new(), Vec::new());
    for wish in wishes.split(',') {
        let (name, action) = wish.split_once('=').unwrap_or((wish, ""));
        for key in KEYS {
            if wish == "all" || name.trim_start_matches("2:") == key.name() {
                keys.push(key);
                seconds.extend(name.starts_with("2:").then_some(key));
                app = if action.is_empty() {
                    app
                } else {
                    app.action(key, action)
                };
            }
        }
    }
    app = if has("tall") { app } else { app.size(640, 360) };
    app = if has("typing") { app.typing() } else { app };
    app = if has("sound") { app.sound() } else { app };
    app = if ends { app.start(Start::OnPress) } else { app };
    platform::run(app.keys(&keys).second_player(&seconds))
}
