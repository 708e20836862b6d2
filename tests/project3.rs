//! The checks of project 3. They know the game only by `project3::app()`.

use checks::outside::{
    Action, Evidence, Mismatch, Model, Moment, Pilot, Playtest, Project, Sightings, Watch, observe,
    scattered_seeds, weigh,
};
use checks::{Dice, Show, attempt, fail};
use platform::{Canvas, Input, Key, Options, Rect, Report, Session, Vec2};

static PROJECT: Project = Project {
    app: project3::app,
    model: || Box::new(Rules::new(true)),
    labels: &["paddle", "ball", "brick", "star"],
};
/// For the milestones before the star's, which take the game's word for all that a star does.
static BEFORE_STARS: Project = Project {
    model: || Box::new(Rules::new(false)),
    ..PROJECT
};

const PADDLE: Watch = Watch::Boxes(&["paddle"]);
const BALL: Watch = Watch::Rounded(&Watch::Boxes(&["ball"]), 1);
const ACROSS: Watch = Watch::Rounded(&Watch::Value("velocity_x"), 2);
const DOWN: Watch = Watch::Rounded(&Watch::Value("velocity_y"), 2);
const BRICKS: Watch = Watch::Crowd("brick");
const STAR: Watch = Watch::Boxes(&["star"]);
const SCORE: Watch = Watch::Value("score");
const LIVES: Watch = Watch::Value("lives");
/// In the order of the milestones that bring them.
const NAMES: &[&str] = &[
    "served",
    "bounced",
    "broke",
    "returned",
    "lost",
    "died:fell",
    "won",
    "caught",
];
const EVERYTHING: [Watch; 9] = [
    PADDLE,
    BALL,
    ACROSS,
    DOWN,
    BRICKS,
    STAR,
    SCORE,
    LIVES,
    events(8),
];

/// Watches the first `count` of the events.
const fn events(count: usize) -> Watch {
    Watch::Events(NAMES.split_at(count).0)
}

/// Nearer than this, in pixels, rounding may decide whether two boxes meet.
const TIE: f32 = 0.05;
const WALLS: [Rect; 3] = [
    Rect::new(-84.0, -100.0, 100.0, 600.0),
    Rect::new(624.0, -100.0, 100.0, 600.0),
    Rect::new(-100.0, -70.0, 840.0, 100.0),
];

/// The rules of the page. Each tick's flight begins where the game last reported its ball, so that
/// rounding cannot add up. In a tie, the game says what happened.
struct Rules {
    judges_stars: bool,
    has_seen_a_star: bool,
    /// The keys: -1 for Left, 1 for Right, and 0 for both or neither.
    way: f32,
    is_left_held: bool,
    ticks: u32,
    paddle: Rect,
    /// The last tick on which the paddle is wide.
    wide_until: u32,
    ball: Rect,
    reported_ball: Option<Rect>,
    /// `None` while the ball rests.
    velocity: Option<Vec2>,
    bricks: Vec<Rect>,
    /// Those broken on this tick.
    broken: Vec<Rect>,
    star: Option<Rect>,
    /// How many ticks have broken a brick while no star was falling, and how many dropped one.
    chances: u32,
    drops: u32,
    streak: u32,
    score: u32,
    lives: u32,
    events: Vec<&'static str>,
    ticks_since_event: u32,
    ticks_since_end: Option<u32>,
}

/// How deep two boxes overlap. It is 0 if they touch, and less if they are apart.
fn depth(a: Rect, b: Rect) -> f32 {
    let across = (a.right() - b.x).min(b.right() - a.x);
    across.min((a.bottom() - b.y).min(b.bottom() - a.y))
}

fn is_among(rect: Rect, label: &str, report: &Report) -> bool {
    report.rects(label).any(|it| it.near(&rect, 0.01))
}

/// One tick of the ball among the solids.
struct Flight {
    ball: Rect,
    velocity: Vec2,
    hits: Vec<Rect>,
}

/// When the ball meets a side of `solid`, in ticks from now, and whether that side is upright.
fn meeting(ball: Rect, velocity: Vec2, solid: Rect) -> Option<(f32, bool)> {
    let sides = [
        (solid.x - ball.right(), velocity.x, true),
        (ball.x - solid.right(), -velocity.x, true),
        (solid.y - ball.bottom(), velocity.y, false),
        (ball.y - solid.bottom(), -velocity.y, false),
    ];
    sides.into_iter().find_map(|(gap, closing, is_upright)| {
        let time = gap / closing;
        let there = Rect::at(ball.position() + velocity * time, ball.size());
        let meets = closing > 0.0 && gap > -TIE && depth(there, solid) > -TIE / 10.0;
        meets.then_some((time.max(0.0), is_upright))
    })
}

/// Whether a corner of the ball brushes the opposite corner of `solid`, as the ball moves `by`.
fn brushes_a_corner(ball: Rect, by: Vec2, solid: Rect) -> bool {
    [solid.x - ball.right(), solid.right() - ball.x]
        .into_iter()
        .any(|x| {
            [solid.y - ball.bottom(), solid.bottom() - ball.y]
                .into_iter()
                .any(|y| {
                    let share = (x * by.x + y * by.y) / by.length().powi(2).max(1e-9);
                    (Vec2::new(x, y) - by * share.clamp(0.0, 1.0)).length() < TIE
                })
        })
}

/// The flight that the rules give, or `None` in a tie. Of two bricks that are met at once, it
/// takes the one that the game took.
fn fly(mut ball: Rect, mut velocity: Vec2, solids: &[Rect], yours: &Report) -> Option<Flight> {
    let (mut hits, mut time_left) = (Vec::new(), 1.0);
    loop {
        let mut met = Vec::from_iter(solids.iter().filter_map(|&solid| {
            let (time, is_upright) = meeting(ball, velocity, solid)?;
            (time <= time_left && !hits.contains(&solid)).then_some((time, is_upright, solid))
        }));
        let time = met.iter().fold(time_left, |least, it| it.0.min(least));
        met.retain(|it| it.0 == time);
        if solids
            .iter()
            .any(|&it| brushes_a_corner(ball, velocity * time, it))
        {
            return None;
        }
        ball = Rect::at(ball.position() + velocity * time, ball.size());
        time_left -= time;
        let Some(&(_, is_upright, solid)) =
            met.iter().min_by_key(|it| is_among(it.2, "brick", yours))
        else {
            let ends_touching = solids.iter().any(|&it| depth(ball, it).abs() < TIE);
            return (!ends_touching).then_some(Flight {
                ball,
                velocity,
                hits,
            });
        };
        hits.push(solid);
        if is_upright {
            velocity.x = -velocity.x;
        } else {
            velocity.y = -velocity.y;
        }
    }
}

/// The game's own account of a tie, held to what any right answer shares: the ball goes no
/// further than a tick can take it, keeps its speed, and turns only at a solid that it reaches.
fn follow(from: Rect, velocity: Vec2, solids: &[Rect], yours: &Report) -> Flight {
    let reach = Vec2::new(velocity.x.abs(), velocity.y.abs());
    let to = yours.rects("ball").next().unwrap_or(from);
    let x =
        to.x.max(from.x - reach.x)
            .min(from.x + reach.x)
            .clamp(16.0, 614.0);
    let y = to.y.max(from.y - reach.y).min(from.y + reach.y).max(30.0);
    let walls = solids.iter().filter(|it| WALLS.contains(it));
    let bounces = yours.events().iter().filter(|it| **it == "bounced").count();
    let gone = solids
        .iter()
        .filter(|it| !WALLS.contains(it) && !is_among(**it, "brick", yours));
    let hits = Vec::from_iter(walls.take(bounces).chain(gone).copied());
    let turned = |name, part: f32| match yours.value_of(name) {
        Some(yours) if !hits.is_empty() => part.copysign(yours as f32),
        _ => part,
    };
    // Down by the paddle, only the paddle can turn it upwards.
    let down = if y > 300.0 {
        velocity.y
    } else {
        turned("velocity_y", velocity.y)
    };
    Flight {
        ball: Rect::new(x, y, 10.0, 10.0),
        velocity: Vec2::new(turned("velocity_x", velocity.x), down),
        hits,
    }
}

/// Whether a thing happens, given by how many pixels it does. In a tie, the game's `event` says.
fn happens(margin: f32, event: &str, yours: &Report) -> bool {
    if margin.abs() < TIE {
        return yours.events().contains(&event);
    }
    margin > 0.0
}

impl Rules {
    fn new(judges_stars: bool) -> Rules {
        let brick = |n: i32| {
            Rect::new(
                (80 + n % 10 * 48) as f32,
                (70 + n / 10 * 20) as f32,
                48.0,
                20.0,
            )
        };
        Rules {
            judges_stars,
            has_seen_a_star: false,
            way: 0.0,
            is_left_held: false,
            ticks: 0,
            paddle: Rect::new(280.0, 330.0, 80.0, 12.0),
            wide_until: 0,
            ball: Rect::new(315.0, 319.0, 10.0, 10.0),
            reported_ball: None,
            velocity: None,
            bricks: Vec::from_iter((0..40).map(brick)),
            broken: Vec::new(),
            star: None,
            chances: 0,
            drops: 0,
            streak: 0,
            score: 0,
            lives: 3,
            events: Vec::new(),
            ticks_since_event: 1000,
            ticks_since_end: None,
        }
    }

    fn move_paddle(&mut self, yours: &Report) {
        let half = if self.ticks <= self.wide_until {
            60.0
        } else {
            40.0
        };
        let middle = (self.paddle.centre().x + 8.0 * self.way).clamp(16.0 + half, 624.0 - half);
        let by_the_rules = Rect::new(middle - half, 330.0, 2.0 * half, 12.0);
        let is_excused = |it: &Rect| {
            !self.judges_stars
                && self.has_seen_a_star
                && (it.width, self.paddle.width) != (80.0, 80.0)
        };
        self.paddle = yours
            .rects("paddle")
            .next()
            .filter(is_excused)
            .unwrap_or(by_the_rules);
    }

    fn move_star(&mut self, yours: &Report) {
        let Some(star) = self.star.take().map(|it| Rect {
            y: it.y + 2.0,
            ..it
        }) else {
            return;
        };
        // Every y here is a whole number, so only its x can tie.
        let is_level = star.bottom() > 330.0 && star.y < 342.0;
        if is_level && happens(depth(star, self.paddle), "caught", yours) {
            self.wide_until = self.ticks + 360;
            self.events.push("caught");
        } else if star.y <= 360.0 {
            self.star = Some(star);
        }
    }

    fn rest(&mut self) {
        self.ball = Rect::new(self.paddle.centre().x - 5.0, 319.0, 10.0, 10.0);
        self.velocity = None;
    }

    fn launch(&mut self, lean: f32, event: &'static str) {
        let speed = match self.bricks.len() {
            26.. => 5.0,
            11..=25 => 6.0,
            _ => 7.0,
        };
        let (sin, cos) = (1.5 * lean).atan().sin_cos();
        self.velocity = Some(Vec2::new(speed * sin, -speed * cos));
        self.streak = 0;
        self.events.push(event);
    }

    fn move_ball(&mut self, velocity: Vec2, yours: &Report) {
        let from = self.ball;
        let reach = Vec2::new(velocity.x.abs() + TIE, velocity.y.abs() + TIE);
        let around = Rect::at(from.position() - reach, from.size() + reach * 2.0);
        let solids = WALLS.iter().chain(&self.bricks).copied();
        let solids = Vec::from_iter(solids.filter(|&it| depth(around, it) > 0.0));
        let flight = fly(from, velocity, &solids, yours);
        let flight = flight.unwrap_or_else(|| follow(from, velocity, &solids, yours));
        (self.ball, self.velocity) = (flight.ball, Some(flight.velocity));
        for solid in flight.hits {
            if WALLS.contains(&solid) {
                self.events.push("bounced");
            } else {
                self.bricks.retain(|it| *it != solid);
                self.broken.push(solid);
                self.streak += 1;
                self.score += self.streak;
                self.events.push("broke");
            }
        }

        let reported = yours.rects("ball").find(|it| it.near(&self.ball, 0.1));
        let ball = reported.unwrap_or(self.ball);
        if flight.velocity.y > 0.0 && happens(depth(ball, self.paddle), "returned", yours) {
            let lean = 2.0 * (ball.centre().x - self.paddle.x) / self.paddle.width - 1.0;
            self.launch(lean.clamp(-1.0, 1.0), "returned");
        }
        if happens(self.ball.y - 360.0, "lost", yours) {
            self.lives -= 1;
            self.events.push("lost");
            self.rest();
        }
    }

    /// Lets in the star that the game dropped, if the rules allow one now.
    fn admit_star(&mut self, yours: &Report) -> Result<(), Mismatch> {
        self.has_seen_a_star |= yours.rects("star").next().is_some();
        if !self.judges_stars || self.star.is_some() || self.broken.is_empty() {
            return Ok(());
        }
        self.chances += 1;
        let Some(star) = yours.rects("star").next() else {
            return Ok(());
        };
        self.drops += 1;
        let on = |brick: &Rect| Rect::new(brick.x + 16.0, brick.y + 2.0, 16.0, 16.0);
        self.star = self.broken.iter().map(on).find(|it| it.near(&star, 0.01));
        self.star.map(|_| ()).ok_or_else(|| Mismatch {
            expected: format!("no star, or a new one at {}", on(&self.broken[0]).show()),
            yours: format!("star = {}", star.show()),
        })
    }
}

impl Model for Rules {
    fn hold(&mut self, keys: &[Key]) {
        self.is_left_held = keys.contains(&Key::Left);
        self.way = f32::from(keys.contains(&Key::Right)) - f32::from(self.is_left_held);
    }

    fn tick(&mut self, input: &Input, yours: &Report) -> Result<(), Mismatch> {
        self.events.clear();
        self.broken.clear();
        self.ticks_since_event += 1;
        if let Some(ticks) = &mut self.ticks_since_end {
            *ticks += 1;
            return Ok(());
        }
        self.ticks += 1;
        self.ball = self.reported_ball.unwrap_or(self.ball);
        self.move_paddle(yours);
        self.move_star(yours);
        if self.velocity.is_none() {
            self.rest();
            if input.pressed {
                self.launch(if self.is_left_held { -0.5 } else { 0.5 }, "served");
            }
        }
        if let Some(velocity) = self.velocity {
            self.move_ball(velocity, yours);
        }
        self.reported_ball = yours.rects("ball").find(|it| it.near(&self.ball, 0.1));
        if self.lives == 0 || self.bricks.is_empty() {
            self.events
                .push(if self.lives == 0 { "died:fell" } else { "won" });
            self.ticks_since_end = Some(0);
        }
        if !self.events.is_empty() {
            self.ticks_since_event = 0;
        }
        self.admit_star(yours)
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("paddle", self.paddle);
        report.rect("ball", self.ball);
        self.bricks.iter().for_each(|&it| report.rect("brick", it));
        self.star.iter().for_each(|&it| report.rect("star", it));
        let velocity = self.velocity.unwrap_or(Vec2::ZERO);
        report.value("velocity_x", velocity.x);
        report.value("velocity_y", velocity.y);
        report.value("score", self.score);
        report.value("lives", self.lives);
        self.events.iter().for_each(|it| report.event(it));
        // For the pilots.
        self.broken.iter().for_each(|&it| report.rect("broken", it));
        report.value("chances", self.chances);
        report.value("drops", self.drops);
        report.value("quiet", self.ticks_since_event);
        report.value("over", self.ticks_since_end.map_or(-1.0, f64::from));
    }
}

fn value(report: &Report, name: &str) -> f32 {
    report.value_of(name).expect("the model reports it") as f32
}

fn the(label: &str, report: &Report) -> Rect {
    report.rects(label).next().expect("the model reports it")
}

/// Whether any shake or flash is over.
fn is_calm(report: &Report) -> bool {
    value(report, "quiet") >= 20.0
}

/// Holds each key from one tick to another, and presses on these ticks, until tick `last`.
fn plan(holds: &[(Key, u64, u64)], presses: &[u64], last: u64) -> Box<Pilot<'static, Action>> {
    let (holds, presses) = (holds.to_vec(), presses.to_vec());
    Box::new(move |tick, _| {
        let held = holds.iter().filter(|it| (it.1..=it.2).contains(&tick));
        (tick <= last).then(|| Action {
            input: Input::new(presses.contains(&tick), None),
            held: held.map(|it| it.0).collect(),
        })
    })
}

/// Holds `key` for `ticks` ticks, serves on the last of them, and watches until it `is_done`.
fn one_serve(
    key: Key,
    ticks: u64,
    is_done: fn(&Report) -> bool,
) -> (String, Box<Pilot<'static, Action>>) {
    let case = format!("{} held until a serve on tick {ticks}", key.name());
    let mut pilot = plan(&[(key, 1, ticks)], &[ticks], 2000);
    (
        case,
        Box::new(move |tick, report| pilot(tick, report).filter(|_| !is_done(report))),
    )
}

/// Whether the ball is about to meet the paddle or pass it.
fn is_coming_home(report: &Report) -> bool {
    value(report, "velocity_y") > 0.0 && the("ball", report).y > 310.0
}

/// How a pilot plays.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Returns every ball towards a brick.
    Careful,
    /// The same, but goes for a star that will arrive before the ball.
    Greedy,
    /// Meets the ball with an end of the paddle, or just misses it.
    Daring,
    /// Gets out of the ball's way.
    Hopeless,
}

impl Style {
    fn case(self) -> &'static str {
        match self {
            Style::Careful => "a player who returns every ball",
            Style::Greedy => "a player who goes for the stars",
            Style::Daring => "a player who uses the ends of the paddle",
            Style::Hopeless => "a player who serves, and gets out of the way",
        }
    }

    /// Where it wants the paddle's middle. `whim` is from -1 to 1, and lasts for one return.
    fn target(self, report: &Report, whim: f32) -> f32 {
        let (ball, half) = (the("ball", report), the("paddle", report).width / 2.0);
        let down = value(report, "velocity_y");
        let ticks_away = if down > 0.0 {
            (320.0 - ball.y).max(0.0) / down
        } else {
            0.0
        };
        let unfolded =
            (ball.x - 16.0 + value(report, "velocity_x") * ticks_away).rem_euclid(1196.0);
        let landing = 21.0 + unfolded.min(1196.0 - unfolded);
        let star = report.rects("star").find(|it| it.y > 250.0 && it.y < 330.0);
        let bricks = Vec::from_iter(report.rects("brick"));
        let brick = bricks.get((whim.abs() * 997.0) as usize % bricks.len().max(1));
        let slope = brick.map_or(0.0, |it| (it.centre().x - landing) / (320.0 - it.bottom()));
        match (self, star) {
            (Style::Greedy, Some(star)) if down <= 0.0 || ticks_away > 30.0 => star.centre().x,
            (Style::Hopeless, _) => (landing + 320.0) % 640.0,
            (Style::Daring, _) => landing + (half + 6.0 - whim.abs() * 20.0).copysign(whim),
            _ => landing - half * (slope / 1.5 + whim * 0.1).clamp(-0.75, 0.75),
        }
    }

    /// Plays until it `is_done`, or for 60 ticks after the end, which it spends on every key.
    fn pilot(self, whims: u64, is_done: fn(&Report) -> bool) -> Box<Pilot<'static, Action>> {
        let mut dice = Dice::new(whims);
        let mut whim = dice.float(-1.0, 1.0);
        Box::new(move |tick, report| {
            let over = value(report, "over");
            if is_done(report) || over >= 60.0 || tick > 20_000 {
                return None;
            }
            if report.events().contains(&"returned") {
                whim = dice.float(-1.0, 1.0);
            }
            let is_resting = value(report, "velocity_y") == 0.0;
            let mut off = self.target(report, whim) - the("paddle", report).centre().x;
            if is_resting || over >= 0.0 {
                off = dice.float(-12.0, 12.0);
            }
            let key = if off < 0.0 { Key::Left } else { Key::Right };
            Some(Action {
                // A press in flight must do nothing.
                input: Input::new(dice.one_in(12) || over == 59.0, None),
                held: Vec::from_iter((off.abs() > 4.0).then_some(key)),
            })
        })
    }
}

fn never(_: &Report) -> bool {
    false
}

fn is_over(report: &Report) -> bool {
    value(report, "over") >= 0.0
}

/// Plays one game, and gives the model's last report.
fn play(test: &mut Playtest, style: Style, seed: u64, is_done: fn(&Report) -> bool) -> Report {
    let (mut pilot, mut last) = (style.pilot(seed, is_done), Report::new());
    test.hidden(style.case(), seed, &mut |tick, report| {
        let action = pilot(tick, report);
        if action.is_none() {
            last = report.clone();
        }
        action
    });
    last
}

/// The pixels of `area` in which two frames differ, leaving out the boxes to `ignore`.
fn changes(a: &Canvas, b: &Canvas, area: Rect, ignore: &[Rect]) -> usize {
    let ((left, top), (width, height)) = (area.position().to_pixel(), area.size().to_pixel());
    let points = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
    let differs = |&(x, y): &(i32, i32)| {
        let (index, pixel) = (
            (y * a.width + x) as usize,
            Rect::new(x as f32, y as f32, 1.0, 1.0),
        );
        a.pixels.get(index) != b.pixels.get(index)
            && ignore.iter().all(|&it| depth(pixel, it) < -6.0)
    };
    points.filter(differs).count()
}

/// Each brick that breaks in this run must have left the picture 20 ticks later.
fn expect_bricks_to_go(case: &str, pilot: &mut Pilot<Action>) {
    let rule =
        "A brick is drawn in its box while it stands, and no longer 20 ticks after it breaks.";
    let (mut first, mut due) = (None, Vec::new());
    observe(&BEFORE_STARS, rule, case, 0, pilot, &mut |now| {
        let (tick, first) = (
            now.session().ticks(),
            first.get_or_insert_with(|| now.frame()),
        );
        due.extend(now.expected().rects("broken").map(|it| (tick + 20, it)));
        for &(_, brick) in due.iter().filter(|it| it.0 == tick) {
            if changes(first, &now.frame(), brick, &[]) < 48 {
                let expected = format!("a gap where the brick {} was", brick.show());
                now.fail(&[brick], &expected, "that box looks as it did on tick 0");
            }
        }
    });
}

mod paddle {
    use super::*;

    #[test]
    fn every_pixel_is_painted() {
        checks::outside::expect_whole_frames(&PROJECT, 640, 360);
    }

    #[test]
    fn keeps_time() {
        checks::outside::expect_fixed_timestep(&PROJECT);
    }

    #[test]
    fn lists_its_keys() {
        let rule = "The game's `App` lists Left and Right with `.keys`. A key that is not listed is never down.";
        let app = attempt(rule, &[&"app()"], project3::app);
        for key in [Key::Left, Key::Right] {
            if !app.used_keys().contains(&key) {
                fail(
                    rule,
                    &[&"app()"],
                    &format!("Key::{key:?} among its keys"),
                    "it is not",
                );
            }
        }
    }

    #[test]
    fn follows_the_keys() {
        let rule = "The paddle starts at (280,330 80x12). It moves 8 on each tick that Left or Right is \
                    held, and not at all for both or neither. It stays between x = 16 and x = 624.";
        let mut test = Playtest::new(&PROJECT, rule, &[PADDLE]);
        let mut pilot = plan(
            &[
                (Key::Right, 2, 5),
                (Key::Left, 5, 45),
                (Key::Right, 48, 120),
            ],
            &[],
            122,
        );
        let case = "right held on ticks 2 to 5, left on 5 to 45, and right on 48 to 120";
        let ticks = [0, 1, 2, 4, 5, 6, 41, 42, 47, 48, 113, 122];
        test.show_piloted(case, 0, &mut pilot, &ticks, &[PADDLE]);
        let mut dice = Dice::new(3);
        test.hidden("taps at random", 0, &mut |tick, _| {
            let mut held = vec![Key::Left, Key::Right];
            held.retain(|_| dice.one_in(2));
            (tick <= 200).then_some(Action {
                held,
                ..Action::default()
            })
        });
        test.finish();
    }

    #[test]
    fn is_drawn() {
        for key in [Key::Left, Key::Right] {
            let mut sightings = Sightings::new(&PROJECT, "the paddle");
            let choose = |tick, report: &Report| (tick % 4 == 0).then(|| the("paddle", report));
            let case = format!("{} held", key.name());
            sightings.search(&case, 0, &mut plan(&[(key, 1, 40)], &[], 40), &choose);
            sightings.finish();
        }
    }
}

mod serve {
    use super::*;

    const ALL: [Watch; 5] = [PADDLE, BALL, ACROSS, DOWN, events(2)];
    const SHOWN: [Watch; 4] = [BALL, ACROSS, DOWN, events(2)];

    /// Whether the next tick could take the ball to a brick.
    fn nears_a_brick(report: &Report) -> bool {
        let velocity = Vec2::new(value(report, "velocity_x"), value(report, "velocity_y"));
        let ball = the("ball", report);
        let next = Rect::at(ball.position() + velocity, ball.size());
        depth(next, Rect::new(80.0, 70.0, 480.0, 80.0)) > -4.0 || is_coming_home(report)
    }

    #[test]
    fn rests_and_is_served() {
        let rule = "Once the paddle has moved, a resting ball is put 1 pixel over its middle. A press sends `served`, \
                    and the ball flies on that same tick at (3,-4), or at (-3,-4) if Left is held. \
                    A press in flight does nothing.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let mut pilot = plan(&[(Key::Right, 1, 2), (Key::Left, 11, 30)], &[10, 20], 40);
        let case = "right held on ticks 1 and 2, presses on 10 and 20, and left held on 11 to 30";
        test.show_piloted(case, 0, &mut pilot, &[0, 1, 2, 9, 10, 11, 20], &SHOWN);
        let mut pilot = plan(&[(Key::Left, 1, 3)], &[3], 9);
        test.show_piloted(
            "left held on ticks 1 to 3, and a press on 3",
            0,
            &mut pilot,
            &[2, 3, 4],
            &SHOWN,
        );
        let mut pilot = plan(&[(Key::Left, 1, 3), (Key::Right, 1, 3)], &[2], 9);
        test.hidden("a serve with both keys held", 0, &mut pilot);
        test.hidden(
            "a serve just after Left is let go",
            0,
            &mut plan(&[(Key::Left, 1, 3)], &[4], 9),
        );
        test.finish();
    }

    #[test]
    fn bounces_off_the_walls() {
        let rule = "The walls are at x = 16, x = 624 and y = 30. A ball that meets one turns round on that \
                    axis, sends `bounced` once, and flies on for the rest of the tick.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        for key in [Key::Right, Key::Left] {
            let (case, mut pilot) = one_serve(key, 17, nears_a_brick);
            test.show_piloted(&case, 0, &mut pilot, &[70, 71, 72, 88, 89], &SHOWN);
            for held in [18, 19, 26, 33] {
                let (case, mut pilot) = one_serve(key, held, nears_a_brick);
                test.hidden(&case, 0, &mut pilot);
            }
        }
        test.finish();
    }

    #[test]
    fn is_drawn() {
        let mut sightings = Sightings::new(&PROJECT, "the resting ball");
        let choose = |tick, report: &Report| (tick % 3 == 0).then(|| the("ball", report));
        sightings.search(
            "right held",
            0,
            &mut plan(&[(Key::Right, 1, 30)], &[], 30),
            &choose,
        );
        sightings.finish();

        // Up beside the bricks, the book's sky is plain.
        let mut sightings = Sightings::new(&PROJECT, "the flying ball");
        let choose = |_, report: &Report| {
            Some(the("ball", report)).filter(|it| it.y < 120.0 && is_calm(report))
        };
        for (key, ticks) in [
            (Key::Right, 16),
            (Key::Left, 16),
            (Key::Right, 22),
            (Key::Left, 22),
            (Key::Right, 23),
        ] {
            let (case, mut pilot) = one_serve(key, ticks, nears_a_brick);
            sightings.search(&case, 0, &mut pilot, &choose);
        }
        sightings.finish();
    }
}

mod bricks {
    use super::*;

    const ALL: [Watch; 6] = [BALL, ACROSS, DOWN, BRICKS, SCORE, events(3)];

    #[test]
    fn one_breaks() {
        let rule = "Forty bricks of 48 x 20 stand in 4 rows of 10, from (80,70). The ball bounces off one as \
                    off a wall, but sends `broke` and not `bounced`. The brick is gone, and `score` goes from 0 to 1.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        test.show("a press on tick 1", 0, "1", &[0, 42, 43, 44], &ALL);
        test.finish();
    }

    #[test]
    fn from_every_side() {
        let rule = "The ball bounces off the side of a brick that it meets first, and flies on for the rest \
                    of the tick. Where it meets two at once, only one breaks. Each sends `broke`, and they are \
                    worth 1, 2, 3 and so on.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        for key in [Key::Left, Key::Right] {
            for ticks in [2, 3, 14, 15, 16, 17, 22, 24] {
                let (case, mut pilot) = one_serve(key, ticks, is_coming_home);
                test.hidden(&case, ticks, &mut pilot);
            }
        }
        test.finish();
    }

    #[test]
    fn are_drawn() {
        let mut sightings = Sightings::new(&PROJECT, "a brick");
        let choose = |tick, report: &Report| report.rects("brick").nth(tick as usize * 13 % 40);
        sightings.search("no input", 0, &mut plan(&[], &[], 9), &choose);
        sightings.finish();
    }

    #[test]
    fn leave_the_picture() {
        for (key, ticks) in [(Key::Right, 1), (Key::Left, 9), (Key::Right, 17)] {
            let (case, mut pilot) = one_serve(key, ticks, is_coming_home);
            expect_bricks_to_go(&case, &mut pilot);
        }
    }
}

mod aim {
    use super::*;

    const ALL: [Watch; 7] = [PADDLE, BALL, ACROSS, DOWN, BRICKS, SCORE, events(4)];

    /// Whether a life or the game could soon end.
    fn nears_an_end(report: &Report) -> bool {
        the("ball", report).y > 342.0 || report.rects("brick").count() <= 3
    }

    #[test]
    fn by_where_it_lands() {
        let rule = "After its flight, a ball that is going down and overlaps the paddle sends `returned`. It \
                    stays where it is, and its velocity becomes (1.5 x lean, -1), scaled to a length of 5.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        let shown = [PADDLE, BALL, ACROSS, DOWN, events(4)];
        for last in [28, 32, 33] {
            let case = format!("a press on tick 1, and right held on ticks 2 to {last}");
            let mut pilot = plan(&[(Key::Right, 2, last)], &[1], 86);
            test.show_piloted(&case, 0, &mut pilot, &[84, 85, 86], &shown);
        }
        test.finish();
    }

    #[test]
    fn with_the_ends_of_the_paddle() {
        let rule = "The paddle moves, the ball flies among walls and bricks as before, and then any overlap \
                    returns a ball, but only if it is going down. The lean goes by the paddle's width at the time, and is kept \
                    within -1 to 1. After a return, the next brick is worth 1.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        for seed in 0..8 {
            play(&mut test, Style::Daring, seed, |it| {
                nears_an_end(it) || it.rects("brick").count() < 28
            });
        }
        test.finish();
    }

    #[test]
    fn faster_as_the_bricks_go() {
        let rule = "A return leans by the paddle's width at the time, has a speed of 5 and 1 more for each \
                    whole 15 bricks broken, and makes the next brick worth 1. Between returns the ball keeps its speed, and bounces off each wall and brick \
                    that it meets, even two in one tick.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        for seed in 0..3 {
            play(&mut test, Style::Careful, seed, nears_an_end);
        }
        test.finish();
    }

    #[test]
    fn every_brick_leaves_the_picture() {
        expect_bricks_to_go(
            Style::Careful.case(),
            &mut Style::Careful.pilot(0, nears_an_end),
        );
    }
}

mod lives {
    use super::*;

    const ALL: [Watch; 8] = [PADDLE, BALL, ACROSS, DOWN, BRICKS, SCORE, LIVES, events(7)];

    #[test]
    fn a_ball_is_lost() {
        let rule = "`lives` starts at 3. A ball whose top is past y = 360 costs one, sends `lost`, and rests \
                    on the paddle from that same tick, until a new press serves it.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        let shown = [BALL, ACROSS, DOWN, LIVES, events(7)];
        test.show(
            "presses on ticks 1, 90 and 110",
            0,
            "1, 90, 110",
            &[0, 94, 95, 96, 109, 110],
            &shown,
        );
        test.finish();
    }

    #[test]
    fn the_walls_go_on_below_the_paddle() {
        let rule =
            "The side walls go on below the world, so a ball bounces off them until it is lost.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        for key in [Key::Left, Key::Right] {
            // These meet a wall with their tops at 337, 348 and 358.
            for ticks in [4, 3, 2] {
                let (case, mut pilot) = one_serve(key, ticks, |it| value(it, "lives") < 3.0);
                test.hidden(&case, 0, &mut pilot);
            }
        }
        test.finish();
    }

    #[test]
    fn the_last_ball_ends_the_game() {
        let rule = "Each lost ball costs a life. A serve has the speed of a return, and makes the next brick \
                    worth 1. The last life sends `died:fell` as well as `lost`. For the next 60 ticks nothing \
                    changes, and no event is sent.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        for seed in 0..2 {
            play(&mut test, Style::Hopeless, seed, never);
            play(&mut test, Style::Daring, seed, never);
            let mut pilots = [Style::Careful, Style::Hopeless].map(|it| it.pilot(seed, never));
            test.hidden(
                "a player who gives up after 15 bricks",
                seed,
                &mut |tick, report| {
                    pilots[usize::from(report.rects("brick").count() <= 25)](tick, report)
                },
            );
        }
        test.finish();
    }

    #[test]
    fn the_last_brick_wins_it() {
        let rule = "The ball flies, breaks bricks and is returned as before. The tick that breaks the last \
                    brick also sends `won`. For the next 60 ticks nothing changes, and no event is sent.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        let is_won = |last: Report| last.rects("brick").count() == 0;
        let has_won = (0..10).any(|seed| is_won(play(&mut test, Style::Careful, seed, never)));
        test.finish();
        if !has_won {
            fail(
                rule,
                &[&Style::Careful.case()],
                "a win in one of ten games",
                "none",
            );
        }
    }
}

mod star {
    use super::*;

    #[test]
    fn falls_and_is_caught() {
        let rule = "While no star is falling, a broken brick may drop one of 16 x 16 from its middle. On each \
                    later tick, after the paddle moves and before the ball does, it falls 2. It is gone once it overlaps the paddle, which sends \
                    `caught`, or its top is past y = 360. For the 360 ticks after the latest catch the paddle is \
                    120 wide about the same middle, and that width counts for the walls and the lean. A lost ball changes none of this.";
        let mut test = Playtest::new(&PROJECT, rule, &EVERYTHING);
        for seed in 0..2 {
            play(&mut test, Style::Greedy, seed, is_over);
            play(&mut test, Style::Daring, seed, is_over);
        }
        test.finish();
    }

    const CHANCE: &str = "While no star is falling, each broken brick has 1 chance in 4 of dropping one, \
                          which is reported as `star`. `setup.seed` decides which do.";

    #[test]
    fn the_seed_decides() {
        let mut test = Playtest::new(&PROJECT, CHANCE, &[STAR]);
        let [once, again, others @ ..] = [5, 5, 6, 7, 8].map(|seed| {
            let (mut pilot, mut drops) = (Style::Careful.pilot(0, is_over), Vec::new());
            test.hidden(Style::Careful.case(), seed, &mut |tick, report| {
                drops.resize(value(report, "drops") as usize, tick - 1);
                pilot(tick, report).filter(|_| drops.len() < 4)
            });
            drops
        });
        test.finish();
        let phrase = |drops: &Vec<u64>| format!("stars on ticks {}", drops.show());
        if once != again {
            fail(
                CHANCE,
                &[&"seed 5, played twice"],
                &(phrase(&once) + ", as before"),
                &phrase(&again),
            );
        }
        if others.iter().all(|it| *it == once) {
            let yours = phrase(&once) + " on them all";
            fail(
                CHANCE,
                &[&"the same player on seeds 5 to 8"],
                "stars that differ",
                &yours,
            );
        }
    }

    // After the test above: a game that ignores the seed repeats its luck, and so tilts the count.
    #[test]
    fn one_brick_in_four() {
        let mut test = Playtest::new(&PROJECT, CHANCE, &[STAR]);
        let (mut chances, mut drops, mut evidence) = (0, 0, Evidence::Unclear);
        for seed in scattered_seeds(150) {
            if evidence == Evidence::Unclear {
                let last = play(&mut test, Style::Careful, seed, is_over);
                chances += last.value_of("chances").unwrap_or(0.0) as u32;
                drops += last.value_of("drops").unwrap_or(0.0) as u32;
                evidence = weigh(drops, chances, 0.25, [0.2, 1.0 / 3.0]);
            }
        }
        test.finish();
        if evidence == Evidence::Unfair {
            let (input, expected) = (
                format!("{chances} such bricks"),
                format!("about {} stars", chances / 4),
            );
            fail(CHANCE, &[&input], &expected, &format!("{drops} stars"));
        }
    }

    #[test]
    fn stops_at_the_end() {
        let rule = "A star falls on while the ball rests. For 60 ticks after the end nothing changes, not even a star in the air.";
        let mut test = Playtest::new(&PROJECT, rule, &EVERYTHING);
        for seed in 0..60 {
            if play(&mut test, Style::Hopeless, seed, never)
                .rects("star")
                .count()
                > 0
            {
                break;
            }
        }
        test.finish();
    }

    fn look_for(thing: &str, style: Style, choose: &dyn Fn(u64, &Report) -> Option<Rect>) {
        let mut sightings = Sightings::new(&PROJECT, thing);
        for seed in 0..20 {
            if sightings.wants_more() {
                sightings.search(style.case(), seed, &mut style.pilot(seed, is_over), choose);
            }
        }
        sightings.finish();
    }

    #[test]
    fn is_drawn() {
        // Down by the paddle, the book's sea is plain.
        look_for("the star", Style::Careful, &|tick, report| {
            let is_clear = |it: &Rect| {
                it.y > 300.0 && it.bottom() < 346.0 && depth(*it, the("paddle", report)) < -8.0
            };
            report
                .rects("star")
                .find(|it| is_clear(it) && is_calm(report) && tick % 4 == 0)
        });
    }

    #[test]
    fn a_wide_paddle_is_drawn() {
        for (end, from_left) in [("left", 0.0), ("right", 100.0)] {
            look_for(
                &format!("the {end} end of the wide paddle"),
                Style::Greedy,
                &|tick, report| {
                    let paddle = the("paddle", report);
                    let is_due = paddle.width == 120.0 && is_calm(report) && tick % 9 == 0;
                    is_due.then_some(Rect::new(paddle.x + from_left, 330.0, 20.0, 12.0))
                },
            );
        }
    }

    fn pixels(now: &mut Moment, rect: Rect) -> Vec<u32> {
        let (frame, (left, top)) = (now.frame(), rect.position().to_pixel());
        let rows = frame.pixels.chunks(640).skip(top as usize).take(16);
        rows.flat_map(|row| &row[left as usize..][..16])
            .copied()
            .collect()
    }

    #[test]
    fn leaves_the_picture() {
        let rule = "A star is no longer drawn 20 ticks after it is caught.";
        // Scenery or particles can mimic it in one frame, so the verdict is that of most.
        let (mut times_there, mut times_gone) = (0, 0);
        for seed in 0..20 {
            // The box just over the paddle: before the star is in it, while it is, and afterwards.
            let (mut scenery, mut star_pixels, mut due) = (Vec::new(), Vec::new(), None);
            let mut pilot = Style::Greedy.pilot(seed, is_over);
            observe(
                &PROJECT,
                rule,
                Style::Greedy.case(),
                seed,
                &mut pilot,
                &mut |now| {
                    let (tick, star) = (now.session().ticks(), now.expected().rects("star").next());
                    if let Some(star) = star.filter(|it| it.y == 290.0) {
                        scenery = pixels(now, Rect { y: 314.0, ..star });
                    }
                    if let Some(star) = star.filter(|it| it.y == 314.0) {
                        star_pixels = pixels(now, star);
                        star_pixels.retain(|it| !scenery.contains(it));
                        due = Some((tick + 21, star));
                    }
                    let is_caught = now.expected().events().contains(&"caught");
                    due = due.filter(|it| it.0 != tick + 20 || is_caught);
                    if let Some((_, star)) = due.filter(|it| it.0 == tick && star.is_none()) {
                        let mut left = pixels(now, star);
                        left.retain(|it| star_pixels.contains(it));
                        if left.len() * 2 > star_pixels.len() {
                            times_there += 1;
                        } else {
                            times_gone += 1;
                        }
                        if times_there == 4 && times_gone < 4 {
                            let expected = format!("no star in the box {}", star.show());
                            now.fail(&[star], &expected, "its colours are still there");
                        }
                    }
                },
            );
            if times_gone >= 4 {
                break;
            }
        }
    }
}

mod effects {
    use super::*;

    #[test]
    fn asks_for_sound() {
        let rule = "The game's `App` says `.sound()`, or nothing that it writes is played.";
        if !attempt(rule, &[&"app()"], project3::app).has_sound() {
            fail(rule, &[&"app()"], "an app with sound", "one without");
        }
    }

    /// Listens to a game, and to the two seconds and a bit after it. Gives the events that were
    /// heard with no other sound near them.
    fn listen(style: Style, seed: u64) -> Vec<&'static str> {
        let rule = "Each event starts a sound, which is heard on the next two ticks, even after the end. It is \
                    over in half a second, or in two seconds after `lost` or `won`. All else is silence.";
        let mut playing = style.pilot(seed, is_over);
        let mut pilot = |tick, report: &Report| match value(report, "over") {
            ..0.0 if tick > 10 => playing(tick, report),
            ..130.0 => Some(Action::default()),
            _ => None,
        };
        let (mut latest, mut silent_from, mut alone) = (None, 0, Vec::new());
        let (mut was_silent, mut is_alone) = (true, false);
        observe(&PROJECT, rule, style.case(), seed, &mut pilot, &mut |now| {
            let (tick, events) = (now.session().ticks(), now.expected().events());
            let peak = now
                .session()
                .sound()
                .iter()
                .map(|it| it.unsigned_abs())
                .max()
                .unwrap_or(0);
            match latest {
                Some((then, event)) if tick <= then + 2 && peak < 30 => {
                    let expected = format!("the sound of `{event}`, from tick {then}");
                    now.fail(
                        &[],
                        &expected,
                        &format!("no sample is further than {peak} from 0"),
                    );
                }
                _ if events.is_empty() && tick >= silent_from && peak > 0 => {
                    let since = latest
                        .map_or("nothing has happened yet".to_string(), |(then, event)| {
                            format!("the last event was `{event}`, on tick {then}")
                        });
                    now.fail(
                        &[],
                        &format!("silence: {since}"),
                        &format!("a sample that is {peak} from 0"),
                    );
                }
                _ => {}
            }
            if let Some((then, event)) = latest
                && tick == then + 2
                && is_alone
                && events.is_empty()
            {
                alone.push(event);
            }
            if !events.is_empty() {
                is_alone = events.len() == 1 && was_silent;
            }
            was_silent = peak == 0;
            for &event in events {
                let length = if matches!(event, "lost" | "won") {
                    120
                } else {
                    30
                };
                (latest, silent_from) = (Some((tick, event)), silent_from.max(tick + length + 2));
            }
        });
        alone
    }

    #[test]
    fn each_event_is_heard() {
        let mut alone = listen(Style::Hopeless, 0);
        alone.extend(listen(Style::Careful, 0));
        // One sound can hide the lack of another, so play on until each has come out of silence.
        for seed in 0..20 {
            let kinds = ["served", "bounced", "broke", "returned", "lost", "caught"];
            if !kinds.iter().all(|it| alone.contains(it)) {
                alone.extend(listen(
                    [Style::Greedy, Style::Daring][seed as usize % 2],
                    seed,
                ));
            }
        }
    }

    #[test]
    fn a_brick_bursts() {
        let rule = "A brick that breaks throws out particles, which are drawn, and move.";
        for (key, ticks) in [(Key::Right, 1), (Key::Left, 9)] {
            let (case, mut pilot) = one_serve(key, ticks, is_coming_home);
            let (mut broken, mut earlier, mut others) = (None, None, Vec::new());
            observe(&PROJECT, rule, &case, 0, &mut pilot, &mut |now| {
                let (tick, expected) = (now.session().ticks(), now.expected());
                others.extend(expected.rects("ball").chain(expected.rects("star")));
                broken = broken.or(expected.rects("broken").next().map(|it| (tick, it)));
                let Some((then, brick)) = broken else { return };
                if tick == then + 4 {
                    earlier = Some(now.frame());
                }
                let near = Rect::new(brick.x - 40.0, brick.y - 40.0, 128.0, 100.0);
                if let Some(earlier) = earlier.as_ref().filter(|_| tick == then + 8)
                    && changes(earlier, &now.frame(), near, &others) == 0
                {
                    let expected = format!("particles near the brick that broke on tick {then}");
                    now.fail(
                        &[near],
                        &expected,
                        "away from the ball and any star, nothing there has changed in 4 ticks",
                    );
                }
            });
        }
    }
}

mod send {
    use super::*;

    #[test]
    fn has_a_title_of_its_own() {
        let rule =
            "The game has a title of its own. It names the window, the page and the best score.";
        let title = attempt(rule, &[&"app()"], project3::app).title();
        if matches!(title.trim(), "" | "Untitled") {
            fail(
                rule,
                &[&"app()"],
                "a title that you chose",
                &format!("{title:?}"),
            );
        }
    }

    #[test]
    fn waits_for_the_player() {
        let rule = "The game waits for its player, with `.start(Start::OnPress)`. A page may make no sound before a press.";
        let input = "a new game in a window";
        let session = attempt(rule, &[&input], || {
            Session::new(project3::app(), Options::default())
        });
        if !session.is_ok_and(|it| it.is_waiting()) {
            fail(rule, &[&input], "a game that waits", "it does not");
        }
    }

    #[test]
    fn keeps_the_best_score() {
        let rule =
            "The game's `App` says `.keep_best_score()`, so that the score at a death is kept.";
        let mut pilot = Style::Hopeless.pilot(0, is_over);
        observe(
            &PROJECT,
            rule,
            Style::Hopeless.case(),
            0,
            &mut pilot,
            &mut |now| {
                let (score, best) = (value(now.expected(), "score") as u32, now.session().best());
                if is_over(now.expected()) && best != score {
                    now.fail(
                        &[],
                        &format!("a best score of {score}"),
                        &format!("a best score of {best}"),
                    );
                }
            },
        );
    }

    #[test]
    fn shows_the_best_score() {
        let rule = "A new game shows `setup.best` somewhere in its picture.";
        let input = "new games with a best score of 17, and of 58";
        let [a, b] = [17, 58].map(|best| {
            let options = Options {
                best,
                ..Options::scripted(0, platform::Script::default())
            };
            attempt(rule, &[&input], || {
                Session::new(project3::app(), options)
                    .ok()
                    .map(|it| it.picture().pixels)
            })
        });
        if a == b {
            fail(
                rule,
                &[&input],
                "two pictures that differ",
                "they are the same",
            );
        }
    }

    #[test]
    fn a_press_plays_again() {
        let rule = "After a death or a win, a press on the 61st tick or later starts a new game. Nothing else does.";
        for (style, wait) in [
            (Style::Hopeless, 61.0),
            (Style::Hopeless, 200.0),
            (Style::Careful, 61.0),
        ] {
            let mut playing = style.pilot(0, never);
            let mut pilot = |tick, report: &Report| match value(report, "over") {
                ..60.0 => playing(tick, report),
                over => (over <= wait).then(|| Input::new(over + 1.0 == wait, None).into()),
            };
            let case = format!(
                "{}, then presses 60 and {wait} ticks after the end",
                style.case()
            );
            observe(&PROJECT, rule, &case, 0, &mut pilot, &mut |now| {
                let (over, yours) = (value(now.expected(), "over"), now.session().report());
                let is_new = yours.rects("brick").count() == 40
                    && yours.value_of("lives") == Some(3.0)
                    && yours.value_of("score") == Some(0.0);
                if (0.0..wait).contains(&over) && is_new {
                    let expected = format!(
                        "the game that ended {over} ticks ago, since a press on the 60th tick after is lost"
                    );
                    now.fail(&[], &expected, "a new game");
                }
                if over > wait && !is_new {
                    now.fail(
                        &[],
                        "a new game: 40 bricks, 3 lives and a score of 0",
                        "it is not new",
                    );
                }
            });
        }
    }
}

mod game {
    use super::*;

    #[test]
    fn whole_games() {
        let rule = "A whole game follows the rules, in the order of a tick.";
        let mut test = Playtest::new(&PROJECT, rule, &EVERYTHING);
        for seed in 100..101 {
            for style in [Style::Careful, Style::Greedy, Style::Daring] {
                play(&mut test, style, seed, never);
            }
        }
        test.finish();
    }
}
