//! The rules of a run. Nothing here knows of particles, shake or sound.

use chapter08::Bird;
use chapter09::{inspect_tree, update_tree};
use chapter12::{DEATH_LINE, announce_death, land};
use chapter13::{count_pickups, inspect_run};
use chapter17::{Poses, SHIELD, Shield, Tally};
use platform::{Rect, Report, Result, Setup, Vec2};

use crate::news::{Moment, News};
use crate::world::World;
use crate::worth::worth;
use crate::{Body, pace};

/// The bird, the world that it flies through, and what it has earned.
pub struct Flight {
    pub(crate) world: World,
    pub(crate) bird: Bird,
    pub(crate) poses: Poses,
    pub(crate) shield: Shield,
    pub(crate) tally: Tally,
    pub(crate) news: News,
    picked: u32,
}

impl Flight {
    /// A flight that has yet to begin.
    pub fn new(setup: Setup) -> Result<Flight> {
        let bird = Bird::new()?;
        Ok(Flight {
            world: World::new(setup.seed)?,
            poses: Poses::new(&bird.wings),
            bird,
            shield: Shield::Down,
            tally: Tally::new(setup.best),
            news: News::empty(),
            picked: 0,
        })
    }

    // ANCHOR: tick
    /// One tick, in which the world goes by at `pace` pixels.
    pub fn tick(&mut self, pressed: bool, pace: f32) {
        self.news.clear();
        let before = self.box_in_world();
        if pressed {
            self.bird.flap();
            self.news.moments.send(Moment::Flapped);
        }
        update_tree(&mut self.bird);
        self.world.advance(pace, &mut self.news.points);
        let landed = land(&mut self.bird, DEATH_LINE);

        let pose = self.poses.get(self.bird.age, self.bird.speed);
        let body = Body::new(before, self.box_in_world(), pose);
        let crashed = self.world.blocks(body);
        if crashed && self.shield == Shield::Up {
            self.news.moments.send(Moment::ShieldBroke);
        }
        announce_death(landed, self.shield.is_fatal(crashed), &mut self.news.deaths);
        self.world.pick_up(body, &mut self.news.pickups);
        self.collect();
    }
    // ANCHOR_END: tick

    /// The world is drawn a little to the left of where it stands. So among its
    /// things, the bird is that much further to the right.
    fn box_in_world(&self) -> Rect {
        let rect = self.bird.rect();
        Rect::at(rect.position() + self.world.slip(), rect.size())
    }

    /// Gives the player what this tick has earned.
    fn collect(&mut self) {
        let (news, tally) = (&mut self.news, &mut self.tally);
        let (old_pace, was_best) = (pace(tally.score), tally.is_new_best());
        let has_record = tally.best() > 0;

        tally.listen(&news.points, &news.pickups);
        for pickup in news.pickups.read() {
            tally.score += worth(pickup.kind);
            self.picked += 1;
        }
        if count_pickups(&news.pickups, SHIELD) > 0 {
            self.shield = Shield::Up;
        }

        if pace(tally.score) > old_pace {
            news.moments.send(Moment::SpedUp);
        }
        if has_record && !was_best && tally.is_new_best() {
            news.moments.send(Moment::BeatRecord);
        }
    }

    /// Reports the shapes, the last tick's events, and the numbers.
    pub fn inspect(&self, report: &mut Report) {
        self.world.inspect(report);
        inspect_tree(&self.bird, report, Vec2::ZERO);
        let (news, pipes) = (&self.news, &self.world.pipes);
        inspect_run(report, pipes, &news.deaths, &news.pickups, self.picked);
        for _ in news.points.read() {
            report.event("scored");
        }
        for moment in news.moments.read() {
            report.event(moment.name());
        }
        report.value("score", self.tally.score);
        report.value("best", self.tally.best());
        report.value("pace", pace(self.tally.score));
    }
}
