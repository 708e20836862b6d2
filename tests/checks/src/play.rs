//! Playing a game with no window, and reading what it reports.

use platform::{Canvas, Game, HEIGHT, Input, Rect, Report, Tick, WIDTH};

/// A game's reports. The index is the tick, and 0 is before the first.
pub struct Played(pub Vec<Report>);

/// Plays `ticks` ticks, with a press on each tick in `presses`. The first tick is 1.
pub fn play(game: &mut dyn Game, ticks: usize, presses: &[usize]) -> Played {
    play_with(game, ticks, &mut |tick, _| match presses.contains(&tick) {
        true => Input::PRESS,
        false => Input::NONE,
    })
}

/// Plays `ticks` ticks. `player` gets the coming tick and the last report, and gives the input.
pub fn play_with(
    game: &mut dyn Game,
    ticks: usize,
    player: &mut dyn FnMut(usize, &Report) -> Input,
) -> Played {
    play_ticks(game, ticks, &mut |tick, report| {
        Tick::new().with_input(player(tick, report))
    })
}

/// The same, for a player who uses keys or the pointer too.
pub fn play_ticks(
    game: &mut dyn Game,
    ticks: usize,
    player: &mut dyn FnMut(usize, &Report) -> Tick,
) -> Played {
    let mut reports = vec![Report::of(game)];
    for tick in 1..=ticks {
        game.on_tick(&mut player(tick, &reports[tick - 1]));
        reports.push(Report::of(game));
    }
    Played(reports)
}

/// What the game draws now, on a whole screen.
pub fn screen(game: &dyn Game) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    game.draw(&mut canvas);
    canvas
}

impl Played {
    /// The first box with this label after `tick`.
    pub fn rect(&self, tick: usize, label: &str) -> Option<Rect> {
        self.0[tick].rects(label).next()
    }

    /// Every box with this label after `tick`.
    pub fn rects(&self, tick: usize, label: &str) -> Vec<Rect> {
        self.0[tick].rects(label).collect()
    }

    /// The value with this name after `tick`.
    pub fn value(&self, tick: usize, name: &str) -> Option<f64> {
        self.0[tick].value_of(name)
    }

    /// One number from the first box with this label, for each tick. It is NaN with no box.
    pub fn flight(&self, label: &str, number: fn(Rect) -> f32) -> Vec<f32> {
        let at = |tick| self.rect(tick, label).map_or(f32::NAN, number);
        (0..self.0.len()).map(at).collect()
    }

    /// Every event that starts with `prefix`, with its tick.
    pub fn events(&self, prefix: &str) -> Vec<(usize, &'static str)> {
        let mut events = Vec::new();
        for (tick, report) in self.0.iter().enumerate() {
            let wanted = report
                .events()
                .iter()
                .filter(|event| event.starts_with(prefix));
            events.extend(wanted.map(|event| (tick, *event)));
        }
        events
    }
}
