//! The ball lights each block that it hits, and the floor puts them all out.

use chapter01::{GOLD, ORANGE};
use chapter12::{Events, overlaps};
use platform::{
    Canvas, Game, Key, Rect, Report, Result, Setup, TextStyle, Tick, Vec2, draw_text, keys_or_touch,
};

use crate::art::{Art, draw_at, draw_next_contact, draw_spot};
use crate::room::{BLOCKS, FLOOR, SCREEN, WALLS};
use crate::{Ball, Steering, grown, move_and_slide};

const PADDLE_START: Rect = Rect::new(284.0, 300.0, 72.0, 12.0);
/// In pixels a tick.
const PADDLE_SPEED: f32 = 7.0;
/// The room that the paddle leaves the ball, in pixels.
const ELBOW_ROOM: f32 = 1.0;

const SERVE: Ball = Ball {
    rect: Rect::new(315.0, 270.0, 10.0, 10.0),
    velocity: Vec2::new(3.0, -4.0),
};
/// How many times as fast the ball flies while Space is held.
const HURRY: f32 = 8.0;

const GREY: u32 = 0xb4_ab_d0;

/// The paddle's place among the solids, after all that stand still.
const PADDLE: usize = BLOCKS.len() + WALLS.len();

/// A room with a paddle, a ball and ten blocks.
pub struct Scene {
    art: Art,
    steering: Steering,
    /// The blocks, the walls, and then the paddle.
    solids: Vec<Rect>,
    ball: Ball,
    /// Where the ball's middle has been, oldest first.
    trail: [Vec2; 6],
    lit: [bool; BLOCKS.len()],
    /// How often the ball has got out of the room. It never should.
    escapes: u32,
    events: Events<&'static str>,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            art: Art::load(PADDLE_START.size(), SERVE.rect.size())?,
            steering: Steering::new(PADDLE_SPEED),
            solids: [&BLOCKS[..], &WALLS, &[PADDLE_START]].concat(),
            ball: SERVE,
            trail: [SERVE.rect.centre(); 6],
            lit: [false; BLOCKS.len()],
            escapes: 0,
            events: Events::empty(),
        })
    }

    // ANCHOR: move_paddle
    /// Moves the paddle, unless that would crush the ball against something.
    fn move_paddle(&mut self, tick: &Tick) {
        let (still, paddle) = (&self.solids[..PADDLE], self.solids[PADDLE]);
        let wanted = self.steering.next_move(tick, paddle.centre());
        if wanted == Vec2::ZERO {
            return;
        }
        let paddle = move_and_slide(paddle, wanted, still);

        let mut ball = self.ball;
        if ball.rebound(grown(paddle, ELBOW_ROOM)) {
            if still.iter().any(|&solid| overlaps(ball.rect, solid)) {
                return;
            }
            self.events.send("pushed");
        }
        self.solids[PADDLE] = paddle;
        self.ball = ball;
    }
    // ANCHOR_END: move_paddle

    // ANCHOR: move_ball
    fn move_ball(&mut self, pace: f32) {
        let mut bounced = false;
        self.ball.velocity = self.ball.velocity * pace;
        self.ball.fly(&self.solids, |hit| {
            bounced = true;
            if hit.solid < BLOCKS.len() {
                self.lit[hit.solid] = true;
            } else if self.solids[hit.solid] == FLOOR {
                self.lit.fill(false);
            }
        });
        self.ball.velocity = self.ball.velocity / pace;
        if bounced {
            self.events.send("bounced");
        }
    }
    // ANCHOR_END: move_ball

    fn lit_count(&self) -> u32 {
        self.lit.iter().filter(|&&lit| lit).count() as u32
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let lit = format_args!("Lit {} of {}", self.lit_count(), BLOCKS.len());
        draw_text(canvas, lit, 20, 5, TextStyle::left(2).colour(GOLD));
        let hint = keys_or_touch("Hold Space to hurry", "Hold the hurry button");
        draw_text(canvas, hint, 336, 5, TextStyle::centred(2).colour(GREY));
        let escapes = format_args!("Escapes {}", self.escapes);
        draw_text(canvas, escapes, 620, 5, TextStyle::right(2));
    }
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        self.trail.rotate_left(1);
        self.trail[self.trail.len() - 1] = self.ball.rect.centre();

        self.move_paddle(tick);
        self.move_ball(if tick.is_held(Key::Space) { HURRY } else { 1.0 });

        if !overlaps(self.ball.rect, SCREEN) {
            self.ball = SERVE;
            self.escapes += 1;
            self.events.send("escaped");
        }
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        let art = &self.art;
        draw_at(canvas, &art.room, SCREEN);
        for (block, lit) in BLOCKS.into_iter().zip(self.lit) {
            draw_at(canvas, if lit { &art.lit_block } else { &art.block }, block);
        }
        draw_at(canvas, &art.paddle, self.solids[PADDLE]);
        draw_next_contact(canvas, self.ball, &self.solids);
        for (size, centre) in (1..).zip(self.trail) {
            draw_spot(canvas, centre, size, ORANGE);
        }
        draw_at(canvas, &art.ball, self.ball.rect);
        self.draw_words(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("ball", self.ball.rect);
        report.rect("paddle", self.solids[PADDLE]);
        for block in BLOCKS {
            report.rect("block", block);
        }
        for wall in WALLS {
            report.rect("wall", wall);
        }
        for event in self.events.read() {
            report.event(event);
        }
        report.value("velocity_x", self.ball.velocity.x);
        report.value("velocity_y", self.ball.velocity.y);
        report.value("lit", self.lit_count());
        report.value("escapes", self.escapes);
    }
}
