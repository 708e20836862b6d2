//! What an event may and must do to project 3's picture and sound.

use checks::outside::difference::{EVERYWHERE, Outline, changes, differs, is_away, tint};
use checks::outside::{Action, Bot, Expected, Play, Project, scattered_seeds, unjudged};
use checks::{fail, phrase};
use platform::{Input, Key, Rect, Report};

use super::bots::{Style, is_coming_home, one_serve, plan};
use super::{BEFORE_STARS, PROJECT};

/// The first tick after an event on which its shake and its flash must be over. The page gives
/// them 20, and one that starts a tick late does no harm.
const CALM: u64 = 21;
/// A picture whose colours are this far out, of 255, is under a flash.
const FLASH: u32 = 10;

/// A run that is played again beside its twin, which holds the same keys and never serves.
struct Rerun {
    game: Play,
    twin: Play,
}

impl Rerun {
    fn of(project: &'static Project, case: &str, seed: u64, actions: &[Action]) -> Rerun {
        let [game, twin] = [true, false].map(|serves| {
            let actions = actions.to_vec();
            let bot = Bot::new(case, move |tick, _| {
                let action = actions.get(tick as usize - 1)?.clone();
                let input = if serves { action.input } else { Input::NONE };
                Some(Action { input, ..action })
            });
            Play::new(project, seed, bot)
        });
        Rerun { game, twin }
    }

    fn go_to(&mut self, tick: u64) -> &Rerun {
        self.game.advance_to(tick);
        self.twin.advance_to(tick);
        self
    }

    /// A flash lies over the bricks too, which a change in the sky does not.
    fn tint(&self) -> u32 {
        let over = |area| tint(self.game.frame(), self.twin.frame(), area);
        over(EVERYWHERE).min(over(Rect::new(80.0, 70.0, 480.0, 80.0)))
    }

    /// How far the bricks and the paddle have moved together.
    fn shift(&self) -> (i32, i32) {
        let (frame, still) = (self.game.frame(), self.twin.frame());
        let bricks = Vec::from_iter(self.game.expected().rects("brick"));
        let shift = Outline::of(still, &bricks).shift_in(frame);
        let [paddle, other] = [&self.game, &self.twin].map(|it| it.expected().the("paddle"));
        let outline = Outline::of(still, &[other]);
        let has_moved_too = outline.misfit(frame, shift) < outline.misfit(frame, (0, 0));
        if paddle.centre() == other.centre() && has_moved_too {
            shift
        } else {
            (0, 0)
        }
    }

    fn expect_no_shift(&self, event: &str, then: u64) {
        let (across, down) = self.shift();
        if across.abs().max(down.abs()) >= 2 {
            let expected = phrase(
                "the picture in its place, since `{event}` was on tick {then}",
                &[&event, &then],
            );
            let yours = phrase(
                "it is moved by ({across},{down}): does the shake die away?",
                &[&across, &down],
            );
            let paddle = self.game.expected().the("paddle");
            self.game.fail(CALM_RULE, &[paddle], &expected, &yours);
        }
    }
}

const CALM_RULE: &str = "A shake or a flash is over 20 ticks after its event.";

/// Judges the picture after the first `event` of a run that has no other soon after it. Says
/// whether there was one.
fn is_calm_after(event: &str, project: &'static Project, seed: u64, bot: Bot<'static>) -> bool {
    let (case, mut scout) = (bot.case.clone(), Play::new(project, seed, bot));
    let (mut then, mut calm_flight) = (None, Vec::new());
    while scout.advance() {
        let (tick, report) = (scout.tick(), scout.expected());
        // Before the star's milestone, the model knows nothing of a catch.
        let is_caught = scout.session().report().events().contains(&"caught");
        let has_events = is_caught || !report.events().is_empty();
        match then {
            Some(then) if tick > then + 120 || has_events && tick > then + CALM + 1 => break,
            _ if has_events => then = report.events().contains(&event).then_some(tick),
            None if report.number("quiet") >= CALM as f32 && report.number("velocity_y") != 0.0 => {
                calm_flight.push(tick);
            }
            _ => {}
        }
    }
    let last = scout.tick() - 1;
    let Some(then) = then.filter(|then| last > then + CALM) else {
        return false;
    };

    let mut rerun = Rerun::of(project, &case, seed, scout.actions());
    // A view that follows the ball is out of its place before the event too.
    let mut controls = calm_flight.first().into_iter().chain(calm_flight.last());
    let is_steady =
        !calm_flight.is_empty() && controls.all(|it| rerun.go_to(*it).shift() == (0, 0));
    let [before, at_first] = [then - 1, then + 2].map(|tick| rerun.go_to(tick).tint());
    let late = rerun.go_to(then + CALM).tint();
    let expected = phrase(
        "the colours back as they were, since `{event}` was on tick {then}",
        &[&event, &then],
    );
    let yours = "much of the picture is still tinted";
    let is_tinted = at_first.min(late) >= before + FLASH && at_first * 4 >= late * 3;
    let flash = is_tinted.then(|| rerun.game.suspect(CALM_RULE, &[], &expected, yours));
    if is_steady {
        rerun.expect_no_shift(event, then);
        rerun.go_to(then + CALM + 1).expect_no_shift(event, then);
    }
    // Only a tint that fades is surely a flash. One that stays, or throbs, may be meant.
    if let Some(flash) = flash {
        let later = (0..=5).map(|fifths| then + CALM + (last - then - CALM) * fifths / 5);
        let tints = Vec::from_iter(later.map(|tick| rerun.go_to(tick).tint()));
        let fades = tints.windows(2).all(|it| it[1] <= it[0] + 2 + late / 8);
        if fades && tints[5] * 3 < before + late * 2 {
            flash.raise();
        }
        unjudged(&phrase(
            "Your picture changes colour at `{event}`, and stays so. Is that a flash that never ends?",
            &[&event],
        ));
    }
    if last >= then + 120 {
        rerun.go_to(last).expect_no_shift(event, then);
    }
    true
}

pub fn calm_after_a_brick() {
    let bot = one_serve(Key::Right, 1).until(is_coming_home);
    assert!(is_calm_after("broke", &BEFORE_STARS, 0, bot));
}

pub fn calm_after_a_lost_ball() {
    let case = "right held until a serve on tick 4";
    let bot = plan(case, &[(Key::Right, 1, 4)], &[4], 250);
    assert!(is_calm_after("lost", &BEFORE_STARS, 0, bot));
}

/// The same in whole games, of which the first with a chance to judge is enough.
pub fn calm_in_play(
    event: &str,
    project: &'static Project,
    style: Style,
    end: fn(&Report) -> bool,
) {
    let judge = |seed| is_calm_after(event, project, seed, style.bot(seed).until(end));
    if !scattered_seeds(40).into_iter().any(judge) {
        let expected = phrase(
            "some `{event}` with no event soon after it, in 40 games",
            &[&event],
        );
        fail(CALM_RULE, &[&style.case()], &expected, "none");
    }
}

/// What moves near a broken brick, and not in the twin, is its particles.
pub fn a_brick_bursts() {
    let rule = "A brick that breaks throws out particles, which are drawn, and move.";
    let mut is_plain = false;
    for (key, ticks) in [(Key::Right, 1), (Key::Left, 9)] {
        let bot = one_serve(key, ticks).until(is_coming_home);
        let (case, mut scout) = (bot.case.clone(), Play::new(&PROJECT, 0, bot));
        scout.advance_until(&|it| it.rects("broken").next().is_some());
        let (then, brick) = (scout.tick(), scout.expected().the("broken"));
        scout.advance_to(then + 8);

        let mut rerun = Rerun::of(&PROJECT, &case, 0, scout.actions());
        let (mut earlier, mut others) = (None, Vec::new());
        for tick in 0..=then + 8 {
            let Rerun { game, twin } = rerun.go_to(tick);
            let report = game.expected();
            others.extend(report.rects("ball").chain(report.rects("star")));
            if tick == then + 4 {
                earlier = Some((game.frame().clone(), twin.frame().clone()));
            }
        }
        let (earlier, twin_earlier) = earlier.expect("that tick was played");
        let (later, twin_later) = (rerun.game.frame(), rerun.twin.frame());
        let near = Rect::new(brick.x - 40.0, brick.y - 40.0, 128.0, 100.0);
        let mut moved = changes(&earlier, later, near);
        moved.retain(|&it| {
            (differs(&earlier, &twin_earlier, it) || differs(later, twin_later, it))
                && is_away(it, &others, 6.0)
        });
        if moved.is_empty() {
            let expected = phrase(
                "particles near the brick that broke on tick {then}",
                &[&then],
            );
            let yours = "in 4 ticks nothing has moved there but the ball, a star or the scenery";
            rerun.game.fail(rule, &[near], &expected, yours);
        }
        // The twin's brick hides the scenery behind it, and the ball may have a glow.
        is_plain |=
            (moved.iter()).any(|&it| is_away(it, &[brick], 1.0) && is_away(it, &others, 16.0));
    }
    if !is_plain {
        unjudged(
            "What moves by a broken brick could be scenery or the ball's glow. Does it burst?",
        );
    }
}

const SOUND_RULE: &str = "Each event starts a sound, which is heard on the next two ticks, even \
                          after the end. It is over in half a second, or in two seconds after \
                          `lost` or `won`. All else is silence.";

/// Listens to a game, and to the two seconds and a bit after it. Gives the events that were heard
/// with no other sound near them.
fn listen(style: Style, seed: u64) -> Vec<&'static str> {
    let mut playing = style.bot(seed);
    let bot = Bot::new(style.case(), move |tick, report| {
        match report.number("over") {
            ..0.0 if tick > 10 => playing.act(tick, report),
            ..130.0 => Some(Action::default()),
            _ => None,
        }
    });
    let mut game = Play::new(&PROJECT, seed, bot);
    let (mut latest, mut silent_from, mut alone) = (None, 0, Vec::new());
    let (mut last_peak, mut is_alone) = (0, false);
    while game.advance() {
        let (tick, events) = (game.tick(), game.expected().events());
        let samples = game.session().sound().iter();
        let peak = samples.fold(0, |peak, it| it.unsigned_abs().max(peak));
        match latest {
            Some((then, event)) if tick <= then + 2 => {
                let (loudest, least) = match tick - then {
                    2 if peak >= 30 => (peak.max(last_peak), 100),
                    _ => (peak, 30),
                };
                if loudest < least {
                    let expected =
                        phrase("the sound of `{event}`, from tick {then}", &[&event, &then]);
                    let yours = phrase("no sample is further than {loudest} from 0", &[&loudest]);
                    game.fail(SOUND_RULE, &[], &expected, &yours);
                }
                if tick == then + 2 && is_alone && events.is_empty() {
                    alone.push(event);
                }
            }
            _ if events.is_empty() && tick >= silent_from && peak > 0 => {
                let since =
                    latest.map_or("nothing has happened yet".to_string(), |(then, event)| {
                        phrase(
                            "the last event was `{event}`, on tick {then}",
                            &[&event, &then],
                        )
                    });
                let yours = phrase("a sample that is {peak} from 0", &[&peak]);
                game.fail(
                    SOUND_RULE,
                    &[],
                    &phrase("silence: {since}", &[&since]),
                    &yours,
                );
            }
            _ => {}
        }
        if !events.is_empty() {
            is_alone = events.len() == 1 && last_peak == 0;
        }
        last_peak = peak;
        for &event in events {
            let length = if matches!(event, "lost" | "won") {
                120
            } else {
                30
            };
            (latest, silent_from) = (Some((tick, event)), silent_from.max(tick + length + 2));
        }
    }
    alone
}

pub fn each_event_is_heard() {
    let mut alone = [listen(Style::Hopeless, 0), listen(Style::Careful, 0)].concat();
    let kinds = ["served", "bounced", "broke", "returned", "lost", "caught"];
    // One sound can hide the lack of another, so play on until each has come out of silence.
    for (count, seed) in scattered_seeds(40).into_iter().enumerate() {
        if !kinds.iter().all(|it| alone.contains(it)) {
            alone.extend(listen([Style::Greedy, Style::Daring][count % 2], seed));
        }
    }
    if let Some(kind) = kinds.iter().find(|it| !alone.contains(it)) {
        let expected = phrase("some `{kind}` that is heard after a silence", &[&kind]);
        fail(SOUND_RULE, &[&"42 games"], &expected, "there is none");
    }
}
