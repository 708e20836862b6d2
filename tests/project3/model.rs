//! The model of project 3.

use checks::outside::{Mismatch, Model};
use checks::{Show, phrase};
use platform::{Input, Key, Rect, Report, Vec2};

/// Nearer than this, in pixels, rounding may decide whether two boxes meet.
const TIE: f32 = 0.05;
const WALLS: [Rect; 3] = [
    Rect::new(-84.0, -100.0, 100.0, 600.0),
    Rect::new(624.0, -100.0, 100.0, 600.0),
    Rect::new(-100.0, -70.0, 840.0, 100.0),
];

/// The rules of the page. Each tick's flight begins where the game last reported its ball, so that
/// rounding cannot add up. In a tie, the game says what happened.
pub struct Rules {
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
pub fn depth(a: Rect, b: Rect) -> f32 {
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
    let across = [solid.x - ball.right(), solid.right() - ball.x];
    let down = [solid.y - ball.bottom(), solid.bottom() - ball.y];
    let is_brushed = |x: f32, y: f32| {
        let share = (x * by.x + y * by.y) / by.length().powi(2).max(1e-9);
        (Vec2::new(x, y) - by * share.clamp(0.0, 1.0)).length() < TIE
    };
    (across.iter()).any(|&x| down.iter().any(|&y| is_brushed(x, y)))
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
    pub fn new(judges_stars: bool) -> Rules {
        let corner = |n: i32| Vec2::new((80 + n % 10 * 48) as f32, (70 + n / 10 * 20) as f32);
        let brick = |n| Rect::at(corner(n), Vec2::new(48.0, 20.0));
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
        let bricks = if around.y < 150.0 {
            &self.bricks[..]
        } else {
            &[]
        };
        let solids = WALLS.iter().chain(bricks).copied();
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
            expected: phrase(
                "no star, or a new one at {rect}",
                &[&on(&self.broken[0]).show()],
            ),
            yours: phrase("star = {rect}", &[&star.show()]),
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
        // For the bots.
        self.broken.iter().for_each(|&it| report.rect("broken", it));
        report.value("bricks", self.bricks.len() as u32);
        report.value("chances", self.chances);
        report.value("drops", self.drops);
        report.value("quiet", self.ticks_since_event);
        report.value("over", self.ticks_since_end.map_or(-1.0, f64::from));
    }
}
