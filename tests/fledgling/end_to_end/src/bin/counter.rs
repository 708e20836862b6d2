//! A saved counter with Chinese text, for the tests to play. Each press adds one, and R goes back
//! to 0. It needs the platform's `cjk` feature.

use chapter01::clear;
use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Report, Result, Setup, Start, TextStyle, Tick, draw_text};
use std::process::ExitCode;

struct Counter {
    count: u32,
}

impl Counter {
    // ANCHOR: new
    fn new(_setup: Setup, saved: Option<&str>) -> Result<Self> {
        let count = saved.and_then(|text| text.strip_prefix("次数 ")?.parse().ok());
        Ok(Self {
            count: count.unwrap_or(0),
        })
    }
    // ANCHOR_END: new
}

impl Game for Counter {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        let before = self.count;
        self.count = self.count.saturating_add(tick.input().pressed.into());
        if tick.went_down(Key::R) {
            self.count = 0;
        }
        if self.count != before {
            tick.save(format_args!("次数 {}", self.count));
        }
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, 0x8c3b4a);
        let text = format_args!("小鸟飞了\n{} 次", self.count);
        draw_text(canvas, text, canvas.width / 2, 16, TextStyle::centred(2));
    }

    fn inspect(&self, report: &mut Report) {
        report.value("count", self.count);
    }
}

/// The game.
pub fn app() -> App {
    App::with_save("计数器", Counter::new)
        .size(320, 240)
        .keys(&[Key::R])
        .action(Key::Space, "加一")
        .action(Key::R, "归零")
        .start(Start::OnPress)
        .prompt("按空格键，开始计数。")
        .touch_prompt("点一下，开始计数。")
        .timestep(FixedStep::new)
}

fn main() -> ExitCode {
    platform::run(app())
}
