//! The learner's own levels, which the checks know only from the runs that the learner has kept.

use checks::outside::{KeptRun, Overview, Trial, kept_runs};
use checks::{as_is, joined, phrase};
use platform::Key::{self, Enter, Right, Space};
use platform::{Report, Script};

use super::room::HEADING;
use super::visit::hero_in;
use super::{SECOND, app};

const RULE_OF_LEVELS: &str = "The game reports two values: `levels`, how many it has, which is 3 or more, and `level`, the one being played. With no save, that is 1.";
const FEWEST_LEVELS: f64 = 3.0;
/// A verdict tells of this many kept runs at most.
const MOST_STORIES: usize = 8;

fn level_in(report: &Report) -> u32 {
    report.value_of("level").unwrap_or(0.0) as u32
}

fn new_game(case: &str, saved: Option<&str>) -> Trial {
    let mut script = Script::default();
    script.saved = saved.map(String::from);
    Trial::new(app, case, script)
}

fn value(report: &Report, name: &str) -> String {
    match report.value_of(name) {
        Some(value) => as_is(&format!("{name} = {value}")),
        None => phrase("no value named {name}", &[&format!("\"{name}\"")]),
    }
}

/// How many levels the game says that it has.
pub fn count() -> u32 {
    let game = new_game("a new game, with no save", None);
    let report = game.report();
    let levels = report.value_of("levels").unwrap_or(0.0);
    if levels < FEWEST_LEVELS {
        let yours = value(report, "levels");
        game.fail(RULE_OF_LEVELS, &[], &[], "levels = 3, or more", &yours);
    }
    if level_in(report) != 1 {
        game.fail(
            RULE_OF_LEVELS,
            &[],
            &[],
            "level = 1",
            &value(report, "level"),
        );
    }
    levels as u32
}

fn replay(run: &KeptRun) -> Trial {
    let case = phrase("your kept run `{name}`", &[&as_is(&run.name)]);
    Trial::new(app, &case, run.script.clone())
}

/// Whether any kept run has a tick of which this is true.
pub fn is_in_a_kept_run(is_it: &dyn Fn(&Report) -> bool) -> bool {
    kept_runs().iter().any(|run| {
        let mut game = replay(run);
        (0..run.ticks).any(|_| {
            game.tick(&[]);
            is_it(game.report())
        })
    })
}

/// How far a run gets: the levels that it has `won`, and the one in which it ends.
fn story(run: &KeptRun, level: u32, won: &[String]) -> String {
    let name = as_is(&run.name);
    match won {
        [] => phrase(
            "`{name}` wins nothing, and ends in level {level}, on tick {ticks}.",
            &[&name, &level, &run.ticks],
        ),
        _ => phrase(
            "`{name}` wins level {won}, and ends in level {level}, on tick {ticks}.",
            &[&name, &joined(won, ", "), &level, &run.ticks],
        ),
    }
}

/// A level, as a kept run wins it.
pub struct Win {
    pub level: u32,
    /// Its place among the kept runs.
    run: usize,
    /// The tick before the one on which the hero first sets off.
    start: u64,
    goal: u64,
}

/// The kept runs, and the first win of each level in them.
pub struct Wins {
    runs: Vec<KeptRun>,
    pub wins: Vec<Win>,
}

impl Wins {
    /// Fails the test unless every level has one.
    pub fn find() -> Wins {
        let (levels, mut runs) = (count(), kept_runs());
        runs.retain(|run| !(run.script.saved.as_ref()).is_some_and(|it| it.starts_with(HEADING)));
        let mut wins: Vec<Win> = Vec::new();
        // For each level, a run that tries it, and the tick of its first death there or of its end.
        let mut tries: Vec<(u32, usize, u64)> = Vec::new();
        let mut stories = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            let (mut game, mut start) = (replay(run), None);
            let mut won = Vec::new();
            for tick in 1..=run.ticks {
                if wins.len() == levels as usize {
                    break;
                }
                let (level, before) = (level_in(game.report()), hero_in(game.report()));
                game.tick(&[]);
                let report = game.report();
                let step = before.zip(hero_in(report));
                let step = step.map(|(before, now)| now.position() - before.position());
                // A long step is to the start of a level, and one straight down is a fall.
                if step.is_some_and(|it| it.length() < 24.0 && (it.x != 0.0 || it.y < 0.0)) {
                    let is_new = start.is_none_or(|(of, _)| of != level);
                    start = if is_new {
                        Some((level, tick - 1))
                    } else {
                        start
                    };
                }
                let is_wanted =
                    (1..=levels).contains(&level) && wins.iter().all(|it| it.level != level);
                if is_wanted && report.events().contains(&"goal") {
                    let start = start.filter(|(of, _)| *of == level);
                    wins.push(Win {
                        level,
                        run: index,
                        start: start.map_or(tick - 1, |(_, tick)| tick),
                        goal: tick,
                    });
                }
                if report.events().contains(&"goal") {
                    won.push(level.to_string());
                }
                // A run that was stopped soon after a goal has not tried the next level.
                let has_tried = start.is_some_and(|(of, at)| of == level && tick > at + 2 * SECOND);
                if report.death().is_some() || (tick == run.ticks && has_tried) {
                    tries.push((level, index, tick));
                }
            }
            stories.push(story(run, level_in(game.report()), &won));
        }
        wins.sort_by_key(|it| it.level);
        let found = Wins { runs, wins };
        if let Some(level) = (1..=levels).find(|it| found.wins.iter().all(|win| win.level != *it)) {
            let attempt = tries.iter().find(|it| it.0 == level);
            found.fail_unwon(level, attempt.map(|it| (it.1, it.2)), &stories);
        }
        found
    }

    /// `stories` say how far each run gets.
    fn fail_unwon(&self, level: u32, attempt: Option<(usize, u64)>, stories: &[String]) -> ! {
        let rule = "Each level is won in a run that you have kept. Win it in `cargo learn watch project4 --play`, and press `k` in the terminal. Or quit the game, and run `cargo learn keep project4 NAME`.";
        let expected = phrase(
            "a kept run that sends `goal` while `level` is {level}",
            &[&level],
        );
        let stories = joined(&stories[..stories.len().min(MOST_STORIES)], "\n");
        let Some((run, tick)) = attempt else {
            let yours = match self.runs.is_empty() {
                true => "no run of your levels is kept yet".to_string(),
                false => phrase(
                    "no kept run plays level {level} for more than a moment. Win it, and keep that run.\n{stories}",
                    &[&level, &stories],
                ),
            };
            checks::fail(rule, &[&"the folder `runs`"], &expected, &yours);
        };
        let game = self.replay_to(run, tick);
        let yours = match game.report().death() {
            Some(cause) => phrase(
                "this run sends `died:{cause}` here, and never wins the level. If it once did, the game has changed: win it again.\n{stories}",
                &[&as_is(cause), &stories],
            ),
            None => phrase(
                "this run stops here, short of the goal. Keep one that goes all the way. If this one once did, the game has changed: win it again.\n{stories}",
                &[&stories],
            ),
        };
        let hero = Vec::from_iter(hero_in(game.report()));
        game.fail(rule, &[], &hero, &expected, &yours)
    }

    fn replay_to(&self, run: usize, tick: u64) -> Trial {
        let mut game = replay(&self.runs[run]);
        (0..tick).for_each(|_| game.tick(&[]));
        game
    }

    pub fn expect_more_than_right(&self, win: &Win) {
        let rule = "A level asks something of its player: holding Right alone does not win it.";
        let level = win.level;
        let case = phrase(
            "level {level}, with only Right held from its start",
            &[&level],
        );
        let mut game = self.replay_to(win.run, win.start).taken_over(&case);
        for _ in 0..60 * SECOND {
            game.tick(&[Right]);
            let report = game.report();
            if report.events().contains(&"goal") {
                let expected = "a wall, a gap or a danger that stops such a player";
                let hero = Vec::from_iter(hero_in(report));
                game.fail(rule, &[], &hero, expected, "the event `goal`");
            }
            if report.death().is_some() || level_in(report) != level {
                return;
            }
        }
    }

    /// The run at its goal, played on by someone who waits, and then taps, until it `is_done`.
    fn after(&self, win: &Win, is_done: &dyn Fn(&Report) -> bool) -> Trial {
        let level = win.level;
        let case = phrase(
            "your win of level {level}, then a wait, and then taps of Space",
            &[&level],
        );
        let mut game = self.replay_to(win.run, win.goal).taken_over(&case);
        for _ in 0..5 * SECOND {
            if !is_done(game.report()) {
                game.tick(&[]);
            }
        }
        tap_until(&mut game, is_done);
        game
    }

    /// Every goal of every kept run. With a menu of levels, what follows a goal depends on the run.
    fn every_goal(&self) -> Vec<Win> {
        let mut goals = Vec::new();
        for (index, run) in self.runs.iter().enumerate() {
            let mut game = replay(run);
            for tick in 1..=run.ticks {
                let level = level_in(game.report());
                game.tick(&[]);
                if game.report().events().contains(&"goal") {
                    goals.push(Win {
                        level,
                        run: index,
                        start: tick,
                        goal: tick,
                    });
                }
            }
        }
        goals
    }

    /// The game once it has gone on from this win, and a new one that is given what it saved.
    fn restarted(&self, win: &Win) -> (Trial, Option<Trial>) {
        let is_further = |report: &Report| level_in(report) > win.level;
        let mut game = self.after(win, &is_further);
        (0..SECOND).for_each(|_| game.tick(&[]));
        let again = game.session().saved().map(|saved| {
            let case = phrase(
                "a new game, given what yours saved after level {level}: {saved}",
                &[&win.level, &as_is(&format!("{saved:?}"))],
            );
            let mut again = new_game(&case, Some(saved));
            tap_until(&mut again, &is_further);
            again
        });
        (game, again)
    }

    /// It gives the text that the game saved.
    pub fn expect_progress_kept(&self, win: &Win) -> String {
        let rule = "Progress survives a restart. Once a level is won, the game saves a text from which a new game goes on with the next level.";
        let good_save = |(game, again): &(Trial, Option<Trial>)| {
            let is_further = level_in(again.as_ref()?.report()) > win.level;
            game.session()
                .saved()
                .filter(|_| is_further)
                .map(String::from)
        };
        let first = self.restarted(win);
        let saved = good_save(&first).or_else(|| {
            let mut others = self
                .every_goal()
                .into_iter()
                .filter(|it| it.level == win.level);
            others.find_map(|it| good_save(&self.restarted(&it)))
        });
        saved.unwrap_or_else(|| match first {
            (game, None) => game.fail(rule, &[], &[], "a call of `tick.save`", "nothing is saved"),
            (_, Some(again)) => {
                let expected = phrase("level = {next}", &[&(win.level + 1)]);
                again.fail(rule, &[], &[], &expected, &value(again.report(), "level"))
            }
        })
    }

    pub fn expect_an_ending(&self, last: &Win) {
        let rule = "The game has an end. After the goal that finishes it, `inspect` says `report.over(\"You won\")`, in any words.";
        let has_ended = |report: &Report| report.ending().is_some();
        let game = self.after(last, &has_ended);
        if has_ended(game.report()) {
            return game.expect_painted();
        }
        for win in self.every_goal().iter().rev() {
            // What follows a death is a "Game over", and no ending.
            let other = self.after(win, &|it| has_ended(it) || it.death().is_some());
            if has_ended(other.report()) && other.report().death().is_none() {
                return other.expect_painted();
            }
        }
        let expected = "a call of `report.over`, within 10 seconds";
        let yours = "there is none, after any goal of any kept run. If your game ends only once every level is won, keep a run that finishes it.";
        game.fail(rule, &[], &[], expected, yours);
    }

    /// A frame from the middle of each of the first levels.
    pub fn overview(&self) {
        let mut overview = Overview::default();
        for win in self.wins.iter().take(6) {
            let game = self.replay_to(win.run, win.start.midpoint(win.goal));
            game.expect_painted();
            let hero = Vec::from_iter(hero_in(game.report()).map(|it| game.in_frame(it)));
            let caption = phrase("level {level}", &[&win.level]);
            overview.add_frame(game.frame(), &hero, &caption, game.ticks());
        }
        overview.finish("whether your game is fun");
    }
}

/// Gets past a title or a card, in 5 seconds at most.
fn tap_until(game: &mut Trial, is_done: &dyn Fn(&Report) -> bool) {
    for tick in 0..5 * SECOND {
        if is_done(game.report()) {
            return;
        }
        let has_enter = game.session().app().used_keys().contains(&Enter);
        let keys: &[Key] = match tick % SECOND {
            0..3 => &[Space],
            30..33 if has_enter => &[Enter],
            _ => &[],
        };
        game.tick(keys);
    }
}

/// `saved` is a text that the game wrote. Each of these might be what is left of it.
pub fn expect_to_survive_damage(saved: &str) {
    let rule = "A save that the game cannot use never keeps the player out: the game begins at a level that it has.";
    let levels = count();
    let half = String::from_iter(saved.chars().take(saved.chars().count() / 2));
    let [too_low, too_high] =
        ["0", "99"].map(|to| saved.replace(|it: char| it.is_ascii_digit(), to));
    for text in ["", "Zoë was here", &half, &too_low, &too_high] {
        let mut game = new_game(
            &phrase(
                "a new game, given the save {text}",
                &[&as_is(&format!("{text:?}"))],
            ),
            Some(text),
        );
        tap_until(&mut game, &|report| hero_in(report).is_some());
        game.tick(&[]);
        game.frame();
        if !(1..=levels).contains(&level_in(game.report())) {
            let expected = phrase("a `level` from 1 to {levels}", &[&levels]);
            game.fail(rule, &[], &[], &expected, &value(game.report(), "level"));
        }
    }
}
