//! What the frames must show. A thing is looked for beside a twin: the same room without it.

use std::collections::BTreeSet;

use checks::outside::difference::{Pixel, colour, visible_changes};
use checks::outside::unjudged;
use checks::{Show, phrase};
use platform::Key::{Left, Right, Space};
use platform::{Canvas, Rect};

use super::SECOND;
use super::measure::Gait;
use super::room::{Room, Sizes};
use super::visit::Visit;

/// The share of a box that must show. The page asks for a tenth, and rounding takes some.
const LEAST_SHARE: f32 = 0.06;
/// In a picture with no more than these, a hero may well have no colour of its own.
const FEW_COLOURS: usize = 16;
/// After any opening fade. There are several, since a hero may blink.
const MOMENTS: [u64; 4] = [200, 205, 211, 218];

/// A room with two places on its floor. They are near one end, where most cameras stand still, and
/// away from the picture's edges, where a score may be.
pub struct Stage {
    sizes: Sizes,
    room: Room,
    case: &'static str,
    floor: i32,
    places: [i32; 2],
}

impl Stage {
    /// A room that fits the picture, so that it needs no camera.
    pub fn small() -> Stage {
        Stage::new(1, "a room of the picture's size")
    }

    /// The bottom right corner of a large room.
    pub fn far() -> Stage {
        Stage::new(3, "the far corner of a room three pictures wide and high")
    }

    fn new(pictures: i32, case: &'static str) -> Stage {
        let sizes = Visit::first().sizes;
        let (wide, tall) = (sizes.wide(), sizes.tall());
        let across = ((sizes.picture.x / sizes.tile) as i32).max(4 * wide + 4);
        let down = ((sizes.picture.y / sizes.tile) as i32).max(2 * tall + 3);
        let mut room = Room::walled(across * pictures, down * pictures);
        let floor = room.rows - (down / 3).min(down - 2 * tall - 2);
        room.fill(0..room.columns, floor..room.rows, b'#');
        let first = sizes.first_column().max(across / 6);
        let places = [first, first + 2 * wide + 1].map(|column| match pictures {
            1 => column,
            _ => room.columns - 1 - column,
        });
        Stage {
            sizes,
            room,
            case,
            floor,
            places,
        }
    }

    fn visit(&self, room: &Room, place: usize) -> Visit {
        let room = (room.clone()).with_start(&self.sizes, self.places[place], self.floor);
        Visit::new(&self.sizes, &room, self.case)
    }

    pub fn expect_hero(&self) {
        let rule = "The hero is drawn where it is reported, less the camera's position. It covers a tenth or more of each half of its box.";
        let (mut game, mut twin) = (self.visit(&self.room, 0), self.visit(&self.room, 1));
        let mut sight = Sight::Unclear;
        for moment in MOMENTS {
            game.wait(moment - game.ticks());
            twin.wait(moment - twin.ticks());
            sight = look(&game, &twin, game.hero, true);
            if sight == Sight::Unclear && is_in_view(&game, game.hero) {
                sight = match game.trial.looks_empty(game.hero) {
                    true => Sight::Missing,
                    false => look_by_colour(&game, &twin),
                };
            }
            if matches!(sight, Sight::Shows | Sight::Unclear) {
                break;
            }
        }
        let place = game.trial.in_frame(game.hero).show();
        let expected = phrase("the hero to show at {place} in the picture", &[&place]);
        let doubt = "The checks could not tell whether your hero is drawn in its box. Press Tab in the game, and see.";
        sight.judge(&game, rule, game.hero, &expected, doubt);
    }

    pub fn expect_near_and_far(letter: u8, rule: &str) {
        Stage::small().expect_tile(letter, rule);
        Stage::far().expect_tile(letter, rule);
    }

    /// One tile of `letter`, beside the hero, changes the picture in its own place.
    pub fn expect_tile(&self, letter: u8, rule: &str) {
        let is_ground = letter == b'#';
        let (column, row) = (self.places[1], self.floor - 1 - i32::from(is_ground));
        let room = self.room.clone().with(column, row, letter);
        let (mut game, mut twin) = (self.visit(&room, 0), self.visit(&self.room, 0));
        let (tile, mut sight) = (self.sizes.tile_at(column, row), Sight::Unclear);
        for moment in MOMENTS {
            game.wait(moment - game.ticks());
            twin.wait(moment - twin.ticks());
            sight = look(&game, &twin, tile, is_ground);
            if sight == Sight::Shows {
                break;
            }
        }
        let (letter, place) = (char::from(letter), game.trial.in_frame(tile).show());
        let expected = phrase(
            "the `{letter}` beside the hero to show at {place} in the picture",
            &[&letter, &place],
        );
        let doubt = phrase(
            "The checks could not tell whether `{letter}` is drawn in its tile.",
            &[&letter],
        );
        sight.judge(&game, rule, tile, &expected, &doubt);
    }
}

/// A camera that glides is not where it is making for, and only a moving one shows which is reported.
pub fn expect_ground_on_the_move() {
    let rule = "`report.camera` is given the corner that the frame is drawn from, while the camera moves too.";
    let gait = Gait::measure();
    let sizes = gait.sizes;
    let ticks = ((1.5 * sizes.picture.x / gait.speed) as u64).clamp(MOMENTS[0], 20 * SECOND);
    let columns = gait.tiles_in(ticks + SECOND) + sizes.tiles(sizes.picture.x) + 4 * sizes.wide();
    let rows = sizes.tiles(sizes.picture.y).max(2 * sizes.tall() + 6);
    let mut room = Room::walled(columns, rows);
    let floor = rows - (rows / 3).min(rows - 2 * sizes.tall() - 4);
    room.fill(0..columns, floor..rows, b'#');
    let run = |room: &Room| {
        let mut visit = gait.standing(
            room,
            floor,
            "a long room, with one `#` above the hero's path",
        );
        (0..ticks).for_each(|_| visit.tick(&[Right]));
        visit
    };
    let mut twin = run(&room);
    let (column, row) = (sizes.tiles(twin.hero.right()), floor - sizes.tall() - 2);
    let mut game = run(&room.with(column, row, b'#'));
    let (tile, mut sight) = (sizes.tile_at(column, row), Sight::Unclear);
    // Several looks, since the picture may shake.
    for _ in 0..4 {
        for visit in [&mut game, &mut twin] {
            (0..3).for_each(|_| visit.tick(&[Right]));
        }
        sight = look(&game, &twin, tile, false);
        if sight == Sight::Shows {
            break;
        }
    }
    let place = game.trial.in_frame(tile).show();
    let expected = phrase("that `#` to show at {place} in the picture", &[&place]);
    let doubt = "The checks could not tell whether a moving camera is reported where it is.";
    sight.judge(&game, rule, tile, &expected, doubt);
}

#[derive(Clone, Copy, PartialEq)]
enum Sight {
    Shows,
    Missing,
    /// It shows in only some halves of its box.
    Partly,
    Unclear,
}

impl Sight {
    fn judge(self, game: &Visit, rule: &str, rect: Rect, expected: &str, doubt: &str) {
        let yours = match self {
            Sight::Shows => return,
            Sight::Unclear => return unjudged(doubt),
            Sight::Missing => "nothing shows in that box, or far too little",
            Sight::Partly => "one half of that box is empty. Is the picture drawn beside it?",
        };
        game.fail(rule, &[rect], expected, yours)
    }
}

fn is_in_view(game: &Visit, rect: Rect) -> bool {
    let (rect, picture) = (game.trial.in_frame(rect), game.sizes.picture);
    rect.x >= 0.0 && rect.y >= 0.0 && rect.right() <= picture.x && rect.bottom() <= picture.y
}

/// Whether the two games' frames differ in this box of the world, or in each half of it.
fn look(game: &Visit, twin: &Visit, rect: Rect, by_halves: bool) -> Sight {
    let is_same_view = (game.trial.camera() - twin.trial.camera()).length() < 0.01;
    if !is_same_view || !is_in_view(game, rect) {
        return Sight::Unclear;
    }
    let frames: [Canvas; 2] = [game.trial.frame(), twin.trial.frame()];
    let shows = |area: &Rect| {
        let changed = visible_changes(&frames[0], &frames[1], *area).len();
        changed as f32 >= area.width * area.height * LEAST_SHARE
    };
    sight_of(game.trial.in_frame(rect), &shows, by_halves)
}

/// For a camera that is fixed to the hero, so that no twin has the same view. Scenery that slides
/// keeps to its rows, so a pixel is the hero's if the rest of its row lacks its colour.
fn look_by_colour(game: &Visit, twin: &Visit) -> Sight {
    let here = game.trial.in_frame(game.hero);
    if (twin.trial.in_frame(twin.hero).position() - here.position()).length() >= 1.0 {
        return Sight::Unclear;
    }
    let frames = [game.trial.frame(), twin.trial.frame()];
    // A picture may be wider than its box, so the scenery begins a little way off.
    let margin = here.width.max(game.sizes.tile) as i32;
    let (left, right) = (here.x as i32 - margin, here.right() as i32 + margin);
    let lacks = |frame: &Canvas, reach: i32, y: i32, wanted: u32| {
        let mut columns = (left - reach..left).chain(right..right + reach);
        columns.all(|x| colour(frame, (x, y)) != wanted)
    };
    let sight_by = |is_its: &dyn Fn(Pixel) -> bool| {
        let shows = |area: &Rect| {
            let ((x, y), (width, height)) = (area.position().to_pixel(), area.size().to_pixel());
            let pixels = (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y)));
            pixels.filter(|it| is_its(*it)).count() as f32 >= area.width * area.height * LEAST_SHARE
        };
        sight_of(here, &shows, true)
    };
    // Both heroes are looked for, since a piece of scenery may pass for one of them.
    let sights = [[0, 1], [1, 0]].map(|sides| {
        let [frame, other] = sides.map(|at| &frames[at]);
        sight_by(&|it| lacks(other, other.width, it.1, colour(frame, it)))
    });
    let Some(flaw) = sights.into_iter().find(|it| *it != Sight::Shows) else {
        return Sight::Shows;
    };
    // A hero with only the scenery's colours may still be plain to see: a shadow, which is alike in
    // both frames and unlike what is near it, or any hero in a game of few colours.
    let as_a_shadow = sight_by(&|it| {
        let own = colour(&frames[0], it);
        own == colour(&frames[1], it) && frames.iter().any(|frame| lacks(frame, margin, it.1, own))
    });
    let colours = BTreeSet::from_iter(&frames[0].pixels).len();
    match as_a_shadow == Sight::Shows
        || (colours <= FEW_COLOURS && game.trial.looks_filled(game.hero))
    {
        true => Sight::Unclear,
        false => flaw,
    }
}

/// `shows` says whether enough of a thing is in a box of the frame.
fn sight_of(whole: Rect, shows: &dyn Fn(&Rect) -> bool, by_halves: bool) -> Sight {
    let (width, height) = (whole.width / 2.0, whole.height / 2.0);
    let halves = [
        Rect::new(whole.x, whole.y, width, whole.height),
        Rect::new(whole.x + width, whole.y, width, whole.height),
        Rect::new(whole.x, whole.y, whole.width, height),
        Rect::new(whole.x, whole.y + height, whole.width, height),
    ];
    match shows(&whole) {
        false => Sight::Missing,
        true if by_halves && !halves.iter().all(shows) => Sight::Partly,
        true => Sight::Shows,
    }
}

/// Runs down a long stair to the right, and jumps back up it to the left.
pub fn expect_hero_in_view() {
    let rule = "The camera keeps the hero in view, whichever way it goes. While it runs and jumps, the middle of its box is never outside the picture for a whole second.";
    let gait = Gait::measure();
    let (sizes, (hold, _)) = (gait.sizes, gait.hold());
    let rise = ((hold.height / sizes.tile / 2.0) as i32).max(1);
    let steps = sizes.tiles(2.0 * sizes.picture.y) / rise + 1;
    let tread = (sizes.tiles(3.0 * sizes.picture.x) / steps + 1).max(2 * sizes.wide() + 2);
    let top = sizes.tiles(hold.height).min(200) + 2 * sizes.tall() + 2;
    let mut room = Room::walled((steps + 1) * tread + 2, top + steps * rise + 1);
    for step in 0..steps {
        room.fill(
            0..1 + (step + 1) * tread,
            top + step * rise..room.rows,
            b'#',
        );
    }
    let case = "a long stair, run down to the right and then jumped up to the left";
    let mut visit = gait.standing(&room, top, case);

    let (start, end) = (visit.hero.x, sizes.pixels(room.columns - 2));
    let time = (2.0 * end / gait.speed).min((90 * SECOND) as f32) as u64 + 2 * SECOND;
    let mut unseen = 0;
    let mut tick = |visit: &mut Visit, keys: &[_]| {
        // A fall may be too much for a hero, in a game that says so.
        let is_alive = visit.survives(keys);
        let middle = visit.trial.in_frame(visit.hero).centre();
        let is_seen = (0.0..=sizes.picture.x).contains(&middle.x)
            && (0.0..=sizes.picture.y).contains(&middle.y);
        unseen = if is_seen { 0 } else { unseen + 1 };
        if unseen >= SECOND {
            let (hero, camera) = (visit.hero.show(), visit.trial.camera().show());
            let yours = match visit.report().camera_position() {
                Some(_) => phrase(
                    "hero = {hero}, and the picture's corner is at {camera}",
                    &[&hero, &camera],
                ),
                None => phrase("hero = {hero}, and no camera is reported", &[&hero]),
            };
            visit.fail(rule, &[], "a hero in the picture", &yours);
        }
        if visit.ticks().is_multiple_of(SECOND) {
            visit.trial.frame();
        }
        is_alive
    };
    let mut is_alive = true;
    for _ in 0..time {
        is_alive = is_alive && (visit.hero.right() > end || tick(&mut visit, &[Right]));
    }
    is_alive = is_alive && (0..2 * SECOND).all(|_| tick(&mut visit, &[]));
    for count in 0..2 * time {
        let is_pressed = count % (hold.ticks + 8) < hold.ticks;
        let keys = &[Left, Space][..1 + usize::from(is_pressed)];
        is_alive = is_alive && (visit.hero.x <= start || tick(&mut visit, keys));
    }
    is_alive = is_alive && (0..2 * SECOND).all(|_| tick(&mut visit, &[]));
    if !is_alive || visit.hero.y > sizes.pixels(room.floor()) - sizes.picture.y {
        unjudged(
            "Your hero did not get up the checks' stair, so they could not tell whether the camera follows it upwards.",
        );
    }
}
