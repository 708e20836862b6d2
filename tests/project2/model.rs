//! The model of project 2.

use checks::outside::{Mismatch, Model, Watch};
use checks::{Show, phrase};
use platform::{Input, Rect, Report};

pub const KINDS: &[&str] = &["stump", "crow", "river"];
/// The obstacles that have not left the world, whether or not the rest are removed.
pub const IN_VIEW: Watch = Watch::SomeBoxes("obstacles", KINDS, |rect| rect.right() > 0.5);

/// The rules of the page, in whole numbers. The world stands still, and the view moves along it.
#[derive(Default)]
pub struct Rules {
    ticks: i32,
    distance: i32,
    /// How far the fox's feet are above the ground, and how fast that grows, in quarter pixels.
    height: i32,
    climb: i32,
    /// The kind of each obstacle in play, and its left edge's distance from the start.
    obstacles: Vec<(&'static str, i32)>,
    /// The tick on which the last one entered.
    entered: Option<i32>,
    /// The kind that each obstacle had when it was made from nothing.
    created: Vec<&'static str>,
    score: i32,
    /// The pace of a game whose score has run ahead of the rules.
    hasty_pace: Option<i32>,
    is_dead: bool,
    events: Vec<&'static str>,
}

/// A kind's top, width and height.
fn measures(kind: &str) -> [i32; 3] {
    match kind {
        "stump" => [198, 20, 24],
        "crow" => [174, 30, 16],
        _ => [222, 80, 48],
    }
}

impl Rules {
    fn pace(&self) -> i32 {
        let by_score = [5, 6, 7, 8]
            .get(self.score as usize / 10)
            .map_or(9, |it| *it);
        self.hasty_pace.unwrap_or(by_score)
    }

    /// A game that scores too often speeds up too soon. Going along with that leaves the blame to
    /// the milestone that watches the score.
    fn follow_a_wrong_score(&mut self, yours: &Report) {
        let read = |name| yours.value_of(name).unwrap_or(0.0) as i32;
        let is_ahead = read("score") >= 10 && read("score") > self.score + 1;
        self.hasty_pace =
            is_ahead.then(|| read("distance").saturating_sub(self.distance).clamp(5, 9));
    }

    /// Each obstacle's kind, and its left and right edges on the screen.
    fn spans(&self) -> Vec<(&'static str, i32, i32)> {
        let lefts = self.obstacles.iter().map(|it| (it.0, it.1 - self.distance));
        Vec::from_iter(lefts.map(|(kind, left)| (kind, left, left + measures(kind)[1])))
    }

    /// Lets in the obstacle that the game chose, if the rules allow one now.
    fn admit(&mut self, yours: &Report) -> Result<(), Mismatch> {
        // The one before it is at least 45 ticks along, so whatever is this far right is new.
        let known = self.spans().iter().filter(|it| it.1 > 400).count();
        let boxes = KINDS
            .iter()
            .flat_map(|&kind| yours.rects(kind).map(move |it| (kind, it)));
        let mut entering = Vec::from_iter(boxes.filter(|it| it.1.x > 400.5));
        entering.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let newcomer = entering.get(known);

        let (earliest, latest) = self.entered.map_or((60, 60), |it| (it + 45, it + 65));
        match newcomer {
            None if self.ticks < latest => Ok(()),
            Some(&(kind, _)) if self.ticks >= earliest => {
                self.obstacles.push((kind, self.distance + 480));
                self.entered = Some(self.ticks);
                Ok(())
            }
            _ => Err(Mismatch {
                expected: match self.entered {
                    None => "a first stump, crow or river on tick 60, at x = 480".to_string(),
                    Some(last) => phrase(
                        "the next obstacle on tick {earliest} to {latest}, at x = 480\n\
                         (the last entered on tick {last})",
                        &[&earliest, &latest, &last],
                    ),
                },
                yours: newcomer.map_or("none has entered".to_string(), |(kind, rect)| {
                    phrase("{kind} {rect} enters on this tick", &[&kind, &rect.show()])
                }),
            }),
        }
    }

    fn fall(&mut self) {
        self.climb -= 3;
        self.height += self.climb;
        let spans = self.spans();
        let is_over_water = spans
            .iter()
            .any(|it| it.0 == "river" && it.1 < 80 && it.2 > 80);
        if self.height < 0 && !is_over_water {
            (self.height, self.climb) = (0, 0);
        }
        if self.height < -12 * 4 {
            self.height = -12 * 4;
            self.die("died:river");
        }
        for (kind, left, right) in spans {
            let is_level = left < 100 && right > 60;
            if is_level && kind == "stump" && self.height < 24 * 4 {
                self.die("died:stump");
            }
            if is_level && kind == "crow" && self.height > 8 * 4 && self.height < 48 * 4 {
                self.die("died:crow");
            }
        }
    }

    fn die(&mut self, event: &'static str) {
        self.is_dead = true;
        self.events.push(event);
    }
}

impl Model for Rules {
    fn tick(&mut self, input: &Input, yours: &Report) -> Result<(), Mismatch> {
        self.events.clear();
        if self.is_dead {
            return Ok(());
        }
        self.ticks += 1;
        if input.pressed && self.height == 0 {
            self.climb = 11 * 4;
            self.events.push("jumped");
        }
        self.follow_a_wrong_score(yours);
        let (from, to) = (self.distance, self.distance + self.pace());
        self.distance = to;
        self.obstacles
            .retain(|&(kind, at)| at + measures(kind)[1] > to);
        let admitted = self.admit(yours);
        if let Some(&(kind, _)) = self.obstacles.get(self.created.len()) {
            self.created.push(kind);
        }
        self.fall();
        for &(kind, at) in &self.obstacles {
            if (from + 1..=to).contains(&(at + measures(kind)[1] - 60)) {
                self.score += 1;
                self.events.push("scored");
            }
        }
        admitted
    }

    fn inspect(&self, report: &mut Report) {
        report.rect(
            "fox",
            Rect::new(60.0, 198.0 - self.height as f32 / 4.0, 40.0, 24.0),
        );
        for (kind, left, _) in self.spans() {
            let [top, width, height] = measures(kind).map(|it| it as f32);
            report.rect(kind, Rect::new(left as f32, top, width, height));
        }
        report.value("distance", self.distance);
        report.value("created", self.created.len() as u32);
        report.value("score", self.score);
        self.events.iter().for_each(|it| report.event(it));
        // For the bots. A kind's value is 1 once an obstacle has been created as that kind.
        report.value("pace", self.pace());
        report.value("dead", u8::from(self.is_dead));
        for kind in KINDS {
            report.value(kind, u8::from(self.created.contains(kind)));
        }
    }
}
