//! A check of a project ends, even when its bot waits for what the game never does.

use fledgling_checks::outside::{Bot, Play, Playtest, Project, Sightings, Watch};
use platform::{App, Canvas, Game, Input, Report};

use super::NeverScores;
use crate::failure;

struct Nothing;

impl Game for Nothing {
    fn tick(&mut self, _: &Input) {}
    fn draw(&self, _: &mut Canvas) {}
    fn inspect(&self, _: &mut Report) {}
}

static PROJECT: Project = Project {
    app: || App::new("Nothing", |_| Ok(Nothing)),
    model: || Box::new(NeverScores),
    labels: &[],
};

#[test]
fn a_hidden_run_stops_at_its_first_failure() {
    let message = failure(|| {
        let mut test = Playtest::new(&PROJECT, "It scores.", &[Watch::Value("score")]);
        let bot = Bot::new("for ever", |_, _| -> Option<Input> {
            panic!("it played on")
        });
        test.hidden(0, bot);
        test.finish();
    });
    assert!(message.contains("tick 0"), "{message}");
}

#[test]
fn a_search_that_finds_nothing_gives_up() {
    let message = failure(|| {
        let mut game = Play::new(&PROJECT, 0, Bot::scripted("for ever", "", u64::MAX));
        Sightings::new("a crow").search(&mut game, None, &|_, _| None);
    });
    assert!(message.contains("never gets there"), "{message}");
}
