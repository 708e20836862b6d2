//! Chapter 21's grid against all pairs and parry2d's tree, and a frame of that chapter.

use std::hint::black_box;

use chapter13::touches;
use chapter21::{BroadPhase, all_pairs, cell_size_for};
use checks::Dice;
use fledgling_measure::aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use platform::{Canvas, Input, Options, Rect, Script, Session, Vec2};

use crate::Outcome;
use crate::cargo::{cargo, checkout, output};
use crate::timing::{heading, row, show, timed};

/// The argument with which the release build asks a dev build for its times.
pub const RAW: &str = "--crowd-times";

const ROUNDS: usize = 301;
/// All pairs is so slow that it takes part in only one round of this many.
const ALL_PAIRS_EVERY: usize = 20;
/// Square pixels for each box, as among the chapter's 5,000 balls.
const ROOM: f32 = 40.0;
const CELL_SIZES: [f32; 6] = [2.0, 4.0, 8.0, 16.0, 32.0, 128.0];

type Pairs = Vec<(usize, usize)>;

/// Boxes of 3 to 5 pixels a side, which fly about in a square.
struct Crowd {
    world: Rect,
    boxes: Vec<Rect>,
    moves: Vec<Vec2>,
}

impl Crowd {
    fn new(count: usize) -> Crowd {
        let side = (count as f32 * ROOM).sqrt();
        let mut dice = Dice::new(21);
        let mut two = |low, high| Vec2::new(dice.float(low, high), dice.float(low, high));
        let one = |_| (Rect::at(two(0.0, side), two(3.0, 5.0)), two(-0.7, 0.7));
        let (boxes, moves) = (0..count).map(one).unzip();
        Crowd {
            world: Rect::new(0.0, 0.0, side, side),
            boxes,
            moves,
        }
    }

    fn advance(&mut self) {
        for (rect, by) in self.boxes.iter_mut().zip(&mut self.moves) {
            for (place, speed) in [(&mut rect.x, &mut by.x), (&mut rect.y, &mut by.y)] {
                if !(0.0..=self.world.width).contains(&(*place + *speed)) {
                    *speed = -*speed;
                }
                *place += *speed;
            }
        }
    }
}

/// A way to find every two boxes that touch.
enum Search {
    AllPairs,
    Grid(BroadPhase),
    /// parry2d's tree, kept from tick to tick and mended.
    Tree(Box<(Bvh, BvhWorkspace)>),
}

impl Search {
    fn tree(boxes: &[Rect]) -> Search {
        let leaves = boxes.iter().map(|&rect| aabb(rect)).enumerate();
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
        Search::Tree(Box::new((tree, BvhWorkspace::default())))
    }

    fn find(&mut self, boxes: &[Rect], hits: &mut Pairs) {
        hits.clear();
        let mut test = |a: usize, b: usize| {
            if touches(boxes[a], boxes[b]) {
                hits.push((a, b));
            }
        };
        match self {
            Search::AllPairs => all_pairs(boxes.len(), &mut test),
            Search::Grid(grid) => {
                grid.fill(boxes.iter().copied());
                grid.pairs(&mut test);
            }
            Search::Tree(kept) => {
                let (tree, workspace) = &mut **kept;
                for (number, &rect) in (0..).zip(boxes) {
                    tree.insert_or_update_partially(aabb(rect), number, 0.0);
                }
                tree.optimize_incremental(workspace);
                tree.refit(workspace);
                // The tree has compared the boxes themselves, so it needs no narrow test.
                let mut keep = |a, b| hits.push((a as usize, b as usize));
                tree.traverse_bvtt_single_tree::<false>(workspace, &mut keep);
            }
        }
    }
}

/// One crowd, and each search of it with its times so far.
struct Race {
    crowd: Crowd,
    searches: Vec<(Search, Vec<f64>)>,
    hits: Pairs,
}

impl Race {
    fn new(crowd: Crowd, searches: impl IntoIterator<Item = Search>) -> Race {
        let untimed = |search| (search, Vec::new());
        Race {
            crowd,
            searches: searches.into_iter().map(untimed).collect(),
            hits: Vec::new(),
        }
    }

    /// All pairs, the grid and the tree, in that order.
    fn of_three(count: usize) -> Outcome<Race> {
        let crowd = Crowd::new(count);
        let grid = BroadPhase::new(crowd.world, cell_size_for(&crowd.boxes))?;
        let tree = Search::tree(&crowd.boxes);
        Ok(Race::new(
            crowd,
            [Search::AllPairs, Search::Grid(grid), tree],
        ))
    }

    /// Moves the crowd, and times each search once. All must find the same pairs.
    fn round(&mut self, with_all_pairs: bool) -> Outcome {
        self.crowd.advance();
        let mut agreed: Option<Pairs> = None;
        for (search, times) in &mut self.searches {
            if with_all_pairs || !matches!(search, Search::AllPairs) {
                times.push(timed(|| search.find(&self.crowd.boxes, &mut self.hits)).0);
                let mut hits: Pairs = self
                    .hits
                    .iter()
                    .map(|&(a, b)| (a.min(b), a.max(b)))
                    .collect();
                hits.sort_unstable();
                if hits.is_empty() || agreed.as_ref().is_some_and(|agreed| *agreed != hits) {
                    return Err("the searches found different pairs, or none".into());
                }
                agreed = Some(hits);
            }
        }
        Ok(())
    }

    /// The time that a tenth of the rounds beat. Other programs interrupt a long search more often
    /// than a short one, so the median would flatter the quicker.
    fn time(&self, search: usize) -> f64 {
        let mut times = self.searches[search].1.clone();
        times.sort_by(f64::total_cmp);
        times[times.len() / 10]
    }
}

pub fn run() -> Outcome {
    let (mut small, mut large) = (Race::of_three(1000)?, Race::of_three(10_000)?);
    for round in 0..ROUNDS {
        small.round(round % ALL_PAIRS_EVERY == 0)?;
        large.round(round % ALL_PAIRS_EVERY == 0)?;
    }
    let (few, many, tree) = ("Grid, 1,000 boxes", "Grid, 10,000 boxes", "parry2d `Bvh`");
    heading();
    row(many, large.time(1), "All pairs", large.time(0));
    row(few, small.time(1), "All pairs", small.time(0));
    row(many, large.time(1), tree, large.time(2));
    row(few, small.time(1), tree, small.time(2));
    row(many, large.time(1), few, small.time(1));

    let dev =
        output(cargo(&checkout()).args(["run", "--quiet", "-p", "fledgling-measure", "--", RAW]))?;
    for (which, time) in ["median", "99th percentile"].iter().zip(dev.lines()) {
        let what = format!("Tick and draw, 5,000 balls, plain `cargo run`, {which}");
        row(&what, time.parse()?, "A frame at 60 Hz", 1.0 / 60.0);
    }
    cell_sizes()?;
    empty_world()
}

fn cell_sizes() -> Outcome {
    let crowd = Crowd::new(5000);
    let grids = CELL_SIZES.map(|size| BroadPhase::new(crowd.world, size).map(Search::Grid));
    let mut race = Race::new(crowd, grids.into_iter().collect::<Result<Vec<_>, _>>()?);
    (0..ROUNDS).try_for_each(|_| race.round(false))?;

    println!("\n| Cell size | Cells | Entries | Tests | Took |\n|--:|--:|--:|--:|--:|");
    for (index, (search, _)) in race.searches.iter().enumerate() {
        if let Search::Grid(grid) = search {
            let cells_in = |&rect: &Rect| grid.block_of(rect).count();
            let entries: usize = race.crowd.boxes.iter().map(cells_in).sum();
            let mut tests = 0;
            grid.pairs(&mut |_, _| tests += 1);
            let (size, cells) = (grid.cell_size(), cells_in(&race.crowd.world));
            let took = show(race.time(index));
            println!("| {size} | {cells} | {entries} | {tests} | {took} |");
        }
    }
    Ok(())
}

/// The same crowd in one corner of a world 30 times as wide and as high.
fn empty_world() -> Outcome {
    let crowd = Crowd::new(5000);
    let world = Rect::at(Vec2::ZERO, crowd.world.size() * 30.0);
    let searches = [
        Search::Grid(BroadPhase::new(world, 8.0)?),
        Search::Grid(BroadPhase::new(world, 240.0)?),
        Search::tree(&crowd.boxes),
    ];
    let mut race = Race::new(crowd, searches);
    (0..ROUNDS / 10).try_for_each(|_| race.round(false))?;

    println!("\n| Search | Took |\n|---|--:|");
    let names = ["Grid, cells of 8", "Grid, cells of 240", "parry2d `Bvh`"];
    for (index, name) in names.iter().enumerate() {
        println!("| {name} | {} |", show(race.time(index)));
    }
    Ok(())
}

/// Prints the median and the 99th percentile of the chapter's frames, in seconds.
pub fn print_raw() -> Outcome {
    let app = chapter21::app();
    let mut canvas = Canvas::new(app.width(), app.height());
    let mut session = Session::new(app, Options::scripted(0, Script::default()))?;
    let mut times = Vec::new();
    for _ in 0..1200 {
        let (time, played) = timed(|| {
            let played = session.tick(&Input::NONE);
            session.draw(black_box(&mut canvas));
            played
        });
        played?;
        times.push(time);
    }
    if session.report().value_of("balls") != Some(5000.0) {
        return Err("chapter 21 no longer begins with 5,000 balls".into());
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{}\n{}",
        times[times.len() / 2],
        times[times.len() * 99 / 100]
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_pairs_the_grid_and_the_tree_find_the_same_pairs() {
        let mut race = Race::of_three(500).unwrap();
        (0..100).try_for_each(|_| race.round(true)).unwrap();
    }
}
