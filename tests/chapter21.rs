//! The checks of chapter 21.

#[path = "chapter21/blocks.rs"]
mod blocks;
#[path = "chapter21/lists.rs"]
mod lists;
#[path = "chapter21/sizes.rs"]
mod sizes;

use chapter21::Cells;
use checks::{Dice, HAIRS, Show, TOLERANCE, Table, allocations, attempt, expect, fail, phrase};
use platform::Rect;

use blocks::{
    block, cell, each_cell, random_area, random_blocks, share_a_cell, show, show_all, walked_cells,
};

mod cells {
    use super::*;
    use chapter21::cells_of;

    fn table(rule: &str, cases: &[(&str, [f32; 4], Cells)]) -> Table {
        let mut table = Table::new(rule, &["case", "rect", "cell_size"], "cells");
        for &(case, [x, y, width, height], expected) in cases {
            let rect = Rect::new(x, y, width, height);
            table.row(&[&case, &rect, &8], show(expected), || {
                show(cells_of(rect, 8.0))
            });
        }
        table
    }

    fn hidden(table: &mut Table, rect: Rect, size: f32) {
        table.hidden(&[&"", &rect, &size], show(walked_cells(rect, size)), || {
            show(cells_of(rect, size))
        });
    }

    /// Boxes whose edges are an eighth of a pixel clear of any border, in cells of any size.
    fn clear_of_borders(table: &mut Table, low: i32, high: i32) {
        let mut dice = Dice::new(21);
        for _ in 0..1000 {
            let size = dice.pick(&[0.5, 1.0, 2.5, 7.0, 8.0, 10.0, 48.0, 300.0]);
            let (x, y) = (dice.quarters(low, high), dice.quarters(low, high));
            let longest = dice.pick(&[4, 100]);
            let (width, height) = (dice.quarters(0, longest), dice.quarters(0, longest));
            hidden(table, Rect::new(x + 0.125, y + 0.125, width, height), size);
        }
    }

    #[test]
    fn small_and_large() {
        let mut table = table(
            "A box covers the cells from that of its top left corner to that of its bottom right.",
            &[
                ("inside a cell", [17.0, 9.0, 4.0, 4.0], cell(2, 1)),
                ("late in a cell", [21.0, 13.0, 2.0, 2.0], cell(2, 1)),
                ("across", [22.0, 9.0, 4.0, 4.0], block((2, 1), (3, 1))),
                ("down", [17.0, 14.0, 4.0, 4.0], block((2, 1), (2, 2))),
                ("on a corner", [6.0, 6.0, 4.0, 4.0], block((0, 0), (1, 1))),
                ("large", [3.0, 10.0, 42.0, 20.0], block((0, 1), (5, 3))),
                ("a point", [30.0, 3.0, 0.0, 0.0], cell(3, 0)),
            ],
        );
        clear_of_borders(&mut table, 0, 200);
        table.finish();
    }

    #[test]
    fn negative() {
        let mut table = table(
            "Cells go on to the left of the origin and above it, all of one size. The first there is -1.",
            &[
                ("just left", [-6.0, 1.0, 4.0, 4.0], cell(-1, 0)),
                ("just above", [1.0, -6.0, 4.0, 4.0], cell(0, -1)),
                ("round 0", [-2.0, -2.0, 4.0, 4.0], block((-1, -1), (0, 0))),
                ("further", [-30.0, -14.0, 4.0, 4.0], cell(-4, -2)),
            ],
        );
        clear_of_borders(&mut table, -200, 50);
        table.finish();
    }

    #[test]
    fn on_a_border() {
        let mut table = table(
            "A border belongs to the cell that begins there. Any edge of a box that lies on it is in that cell.",
            &[
                ("left and top edges", [8.0, 16.0, 4.0, 4.0], cell(1, 2)),
                ("right edge", [4.0, 1.0, 4.0, 4.0], block((0, 0), (1, 0))),
                ("bottom edge", [1.0, 4.0, 4.0, 4.0], block((0, 0), (0, 1))),
                ("all four", [0.0, 0.0, 8.0, 8.0], block((0, 0), (1, 1))),
                ("negative", [-16.0, -8.0, 4.0, 4.0], cell(-2, -1)),
                ("up to 0", [-4.0, -4.0, 4.0, 4.0], block((-1, -1), (0, 0))),
            ],
        );
        let mut dice = Dice::new(21);
        for _ in 0..1000 {
            let size = dice.pick(&[0.5, 1.0, 2.0, 4.0, 16.0]);
            hidden(&mut table, dice.rect(-40, 40, 40), size);
        }
        // A long way out, where a small kind of integer runs out.
        for far in [-70_000.0, 70_000.0] {
            hidden(&mut table, Rect::new(far, -far, 3.0, 5.0), 1.0);
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule = "An edge that stops short of a border stays in its cell, however near. Allow no margin.";
        let mut table = Table::new(rule, &["case", "rect", "cell_size"], "cells");
        for hair in HAIRS {
            for border in [-16.0, 0.0, 8.0] {
                for edge in [border - hair, border + hair] {
                    hidden(&mut table, Rect::new(edge, 1.0, 2.0, 2.0), 8.0);
                    hidden(&mut table, Rect::new(1.0, edge, 2.0, 2.0), 8.0);
                    hidden(&mut table, Rect::new(edge - 2.0, 1.0, 2.0, 2.0), 8.0);
                    hidden(&mut table, Rect::new(1.0, edge - 2.0, 2.0, 2.0), 8.0);
                }
            }
        }
        table.finish();
    }
}

mod grid {
    use super::*;
    use chapter21::Grid;
    use lists::{boxes_in, listing, sorted, worked_out};

    const AREA: Cells = block((-2, -1), (2, 1));

    fn yours(area: Cells, fills: &[&[Cells]]) -> String {
        let mut grid = Grid::new(area);
        for blocks in fills {
            grid.fill(blocks);
        }
        listing(area, &|(column, row)| sorted(grid.at(column, row)))
    }

    #[test]
    fn one_fill() {
        let rule =
            "Each box is listed once in every cell of its block, by its number, and in no other.";
        let mut table = Table::new(rule, &["case", "area", "blocks"], "lists");
        for (case, blocks, expected) in [
            ("one box", &[cell(1, 0)][..], "(1,0) [0]"),
            ("together", &[cell(0, 0), cell(0, 0)], "(0,0) [0, 1]"),
            (
                "first and last cell",
                &[cell(2, 1), cell(-2, -1)],
                "(-2,-1) [1]; (2,1) [0]",
            ),
            (
                "a long box",
                &[block((-1, 0), (1, 0)), cell(0, 0)],
                "(-1,0) [0]; (0,0) [0, 1]; (1,0) [0]",
            ),
            (
                "a tall box",
                &[block((2, -1), (2, 1))],
                "(2,-1) [0]; (2,0) [0]; (2,1) [0]",
            ),
            ("no boxes", &[], "all empty"),
        ] {
            let inputs: [&dyn Show; 3] = [&case, &show(AREA), &show_all(blocks)];
            table.row(&inputs, expected.to_string(), || yours(AREA, &[blocks]));
        }
        let mut dice = Dice::new(21);
        for round in 0..400 {
            let area = random_area(&mut dice);
            let blocks = random_blocks(&mut dice, area, 1 + round / 80, 4);
            let inputs: [&dyn Show; 3] = [&"", &show(area), &show_all(&blocks)];
            table.hidden(&inputs, worked_out(area, &blocks), || {
                yours(area, &[&blocks])
            });
        }
        table.finish();
    }

    #[test]
    fn before_any_fill() {
        let rule = "Every cell of a new grid is empty.";
        let expected = "all empty".to_string();
        expect(rule, &[&"area", &show(AREA)], expected, || yours(AREA, &[]));
    }

    #[test]
    fn filled_again() {
        let rule = "A fill leaves nothing of the fills before it.";
        let mut table = Table::new(rule, &["case", "area", "before", "blocks"], "lists");
        let before = [cell(0, 0), cell(2, 1)];
        for (case, blocks, expected) in [
            (
                "one moves",
                &[cell(1, 0), cell(2, 1)][..],
                "(1,0) [0]; (2,1) [1]",
            ),
            ("none moves", &before, "(0,0) [0]; (2,1) [1]"),
            ("one goes", &[cell(0, 0)], "(0,0) [0]"),
            ("both go", &[], "all empty"),
        ] {
            let inputs: [&dyn Show; 4] =
                [&case, &show(AREA), &show_all(&before), &show_all(blocks)];
            table.row(&inputs, expected.to_string(), || {
                yours(AREA, &[&before, blocks])
            });
        }
        let mut dice = Dice::new(21);
        for _ in 0..300 {
            let area = random_area(&mut dice);
            let counts = [dice.int(0, 4), dice.int(0, 4), dice.int(0, 4)];
            let [first, second, last] =
                counts.map(|count| random_blocks(&mut dice, area, count, 3));
            let before = phrase(
                "{first}, then {second}",
                &[&show_all(&first).show(), &show_all(&second).show()],
            );
            let inputs: [&dyn Show; 4] = [&"", &show(area), &before, &show_all(&last)];
            table.hidden(&inputs, worked_out(area, &last), || {
                yours(area, &[&first, &second, &last])
            });
        }
        // A mark that tells old lists from new must not come round again.
        let mut fills: Vec<&[Cells]> = vec![&before];
        for _ in 0..300 {
            fills.push(&[]);
            let before = phrase(
                "{before}, then {count} of []",
                &[&show_all(&before).show(), &(fills.len() - 2)],
            );
            table.hidden(
                &[&"", &show(AREA), &before, &"[]"],
                "all empty".to_string(),
                || yours(AREA, &fills),
            );
        }
        table.finish();
    }

    #[test]
    fn any_number_of_boxes() {
        let rule = "A cell has room for any number of boxes.";
        for count in [20, 300, 70_000] {
            let input: [&dyn Show; 2] =
                [&count, &"boxes in (1,0): how many of them are listed there"];
            let listed = attempt(rule, &input, || {
                let mut grid = Grid::new(AREA);
                grid.fill(&vec![cell(1, 0); count]);
                sorted(grid.at(1, 0))
            });
            expect(rule, &input, count, || listed.len());
            let is_there = |number: &usize| listed.binary_search(number).is_ok();
            expect(rule, &input, count, || (0..count).filter(is_there).count());
        }
    }

    #[test]
    fn any_number_of_cells() {
        let rule = "A grid has every cell of its area, however large that is.";
        let mut table = Table::new(rule, &["area", "blocks", "cell"], "list");
        let area = block((-200, -100), (199, 99));
        let blocks = [
            area,
            cell(199, 99),
            block((-200, 7), (100, 8)),
            cell(-200, -100),
        ];
        let (shown_area, shown_blocks) = (show(area), show_all(&blocks));
        let grid = attempt(
            rule,
            &[&"area", &shown_area, &"blocks", &shown_blocks],
            || {
                let mut grid = Grid::new(area);
                grid.fill(&blocks);
                grid
            },
        );
        for (column, row) in each_cell(area) {
            let expected = boxes_in(&blocks, (column, row));
            table.hidden(
                &[&shown_area, &shown_blocks, &(column, row)],
                expected,
                || sorted(grid.at(column, row)),
            );
        }
        table.finish();
    }

    #[test]
    fn memory_is_used_again() {
        let rule = "A grid keeps its memory: after four rounds of the same fills to warm it, those fills allocate nothing.";
        let mut table = Table::new(
            rule,
            &["how many boxes, in fills that repeat"],
            "allocations",
        );
        let area = block((-8, -8), (7, 7));
        let mut dice = Dice::new(21);
        for counts in [&[1][..], &[700], &[200, 200, 200], &[300, 0, 5]] {
            let blocks = |&count: &i32| random_blocks(&mut dice, area, count, 3);
            let fills: Vec<Vec<Cells>> = counts.iter().map(blocks).collect();
            table.row(&[&counts], 0, || {
                let mut grid = Grid::new(area);
                let mut repeat = |times| {
                    for _ in 0..times {
                        fills.iter().for_each(|blocks| grid.fill(blocks));
                    }
                };
                repeat(4);
                allocations(|| repeat(20))
            });
        }
        table.finish();
    }
}

mod pairs {
    use super::*;
    use chapter21::{BroadPhase, Grid, grid_pairs};
    use lists::{among_all, crowd, named, touch};

    const AREA: Cells = block((-2, -2), (3, 2));

    fn tested(area: Cells, in_grid: &[Cells], blocks: &[Cells]) -> Vec<String> {
        let mut grid = Grid::new(area);
        grid.fill(in_grid);
        let mut pairs = Vec::new();
        grid_pairs(&grid, area, blocks, &mut |a, b| pairs.push((a, b)));
        named(&pairs)
    }

    /// A name, the blocks, and the pairs to be tested.
    type Case<'a> = (&'a str, &'a [Cells], &'a [(usize, usize)]);

    fn table(rule: &str, cases: &[Case]) -> Table {
        let mut table = Table::new(rule, &["case", "area", "blocks"], "tested");
        for &(case, blocks, expected) in cases {
            let inputs: [&dyn Show; 3] = [&case, &show(AREA), &show_all(blocks)];
            table.row(&inputs, named(expected), || tested(AREA, blocks, blocks));
        }
        table
    }

    fn random(table: &mut Table, longest: i32) {
        let mut dice = Dice::new(21);
        for round in 0..600 {
            let area = random_area(&mut dice);
            let blocks = random_blocks(&mut dice, area, 2 + round / 100, longest);
            let expected = among_all(blocks.len(), &|a, b| share_a_cell(blocks[a], blocks[b]));
            table.hidden(
                &[&"", &show(area), &show_all(&blocks)],
                named(&expected),
                || tested(area, &blocks, &blocks),
            );
        }
    }

    #[test]
    fn in_one_cell() {
        let mut table = table(
            "Every two boxes in a cell are tested, and no others.",
            &[
                ("two", &[cell(0, 0); 2], &[(0, 1)]),
                ("three", &[cell(1, 0); 3], &[(0, 1), (0, 2), (1, 2)]),
                ("alone", &[cell(0, 0)], &[]),
                ("far apart", &[cell(-2, 0), cell(3, 2)], &[]),
                ("next door", &[cell(0, 0), cell(1, 0)], &[]),
                ("the first cell", &[cell(-2, -2); 2], &[(0, 1)]),
                (
                    "the last cell",
                    &[cell(3, 2), cell(0, 0), cell(3, 2)],
                    &[(0, 2)],
                ),
                ("no boxes", &[], &[]),
            ],
        );
        random(&mut table, 1);
        table.finish();
    }

    #[test]
    fn exactly_once() {
        let (wide, tall) = (block((-1, 0), (1, 0)), block((0, -1), (0, 1)));
        let square = block((0, 0), (1, 1));
        let mut table = table(
            "Two boxes are tested exactly once, however many cells they share.",
            &[
                ("two cells shared", &[wide, square], &[(0, 1)]),
                ("four shared", &[square, square], &[(0, 1)]),
                ("a cross", &[wide, tall], &[(0, 1)]),
                ("corners", &[square, block((1, -1), (2, 0))], &[(0, 1)]),
                ("inside", &[AREA, square], &[(0, 1)]),
                (
                    "a chain",
                    &[cell(-1, 0), wide, cell(1, 0)],
                    &[(0, 1), (1, 2)],
                ),
            ],
        );
        random(&mut table, 4);
        table.finish();
    }

    #[test]
    fn the_pairs_come_from_the_grid() {
        let rule = "The pairs come from the grid's lists. Comparing every two blocks is all pairs over again.";
        let blocks = [cell(0, 0); 2];
        let input: [&dyn Show; 3] = [
            &"blocks",
            &show_all(&blocks),
            &"and a grid with nothing in it",
        ];
        expect(rule, &input, Vec::new(), || tested(AREA, &[], &blocks));
    }

    #[test]
    fn a_crowded_cell() {
        let rule = "However many boxes are in a cell, every two of them are tested.";
        let blocks = [block((0, 0), (1, 0)); 150];
        let input: [&dyn Show; 1] = [&"150 boxes in (0,0) to (1,0): how many tests"];
        expect(rule, &input, 150 * 149 / 2, || {
            tested(AREA, &blocks, &blocks).len()
        });
    }

    /// The pairs that get a narrow test, in a world from -200 to 200 on both axes.
    fn candidates(boxes: &[Rect], cell_size: f32) -> Vec<(usize, usize)> {
        let world = Rect::new(-200.0, -200.0, 400.0, 400.0);
        let mut broad_phase = BroadPhase::new(world, cell_size).unwrap();
        broad_phase.fill(boxes.iter().copied());
        let mut pairs = Vec::new();
        broad_phase.pairs(&mut |a, b| pairs.push((a, b)));
        pairs
    }

    #[test]
    fn the_same_hits_as_all_pairs() {
        let rule = "The grid finds each hit that all pairs finds, once, even outside its world.";
        let boxes = crowd(1000, 240);
        let expected = named(&among_all(1000, &|a, b| touch(boxes[a], boxes[b])));
        for size in [2.0, 8.0, 64.0, 512.0] {
            let input: [&dyn Show; 2] = [&"1000 boxes, in cells of", &size];
            let mut hits = attempt(rule, &input, || candidates(&boxes, size));
            hits.retain(|&(a, b)| touch(boxes[a], boxes[b]));
            let hits = named(&hits);
            for place in 0..=expected.len() {
                let input = [input[0], input[1], &"and the hits in order: number", &place];
                expect(rule, &input, expected.get(place).cloned(), || {
                    hits.get(place).cloned()
                });
            }
        }
    }

    #[test]
    fn far_fewer_tests() {
        let rule = "There is one narrow test for each two boxes that share a cell, and no more.";
        let mut table = Table::new(rule, &["boxes", "all pairs", "cell size"], "tests");
        for (count, size) in [(100, 8.0), (1000, 32.0), (1000, 8.0), (1000, 2.0)] {
            let boxes = crowd(count, 140);
            let blocks = Vec::from_iter(boxes.iter().map(|&rect| walked_cells(rect, size)));
            let expected = among_all(count, &|a, b| share_a_cell(blocks[a], blocks[b])).len();
            table.row(
                &[&count, &(count * (count - 1) / 2), &size],
                expected,
                || candidates(&boxes, size).len(),
            );
        }
        table.finish();
    }
}

mod size {
    use super::*;
    use chapter21::cell_size_for;
    use sizes::{boxes, middle, random, show};

    #[test]
    fn twice_the_median() {
        let rule = "A cell is twice the median of the boxes' longer sides.";
        let mut table = Table::new(rule, &["case", "boxes"], "cell size");
        for (case, sizes, expected) in [
            ("one box", &[(5.0, 5.0)][..], 10.0),
            ("wide", &[(6.0, 2.0)], 12.0),
            ("tall", &[(2.0, 6.25)], 12.5),
            ("out of order", &[(9.0, 9.0), (2.0, 2.0), (3.0, 3.0)], 6.0),
            ("one giant", &[(4.0, 4.0), (400.0, 400.0), (4.0, 4.0)], 8.0),
            ("one speck", &[(20.0, 20.0), (1.0, 1.0), (20.0, 20.0)], 40.0),
        ] {
            table.row(&[&case, &show(sizes)], expected, || {
                cell_size_for(&boxes(sizes))
            });
        }
        let mut dice = Dice::new(21);
        for round in 0..300 {
            let sizes = random(&mut dice, 1 + round / 20 * 2);
            table.hidden(&[&"", &show(&sizes)], middle(&sizes).0 * 2.0, || {
                cell_size_for(&boxes(&sizes))
            });
        }
        table.finish();
    }

    #[test]
    fn an_even_number() {
        let rule =
            "With an even number of boxes, the median is either middle side, or anything between.";
        let mut dice = Dice::new(21);
        for round in 0..200 {
            let sizes = random(&mut dice, 2 + round / 40 * 2);
            let (low, high) = middle(&sizes);
            let input: [&dyn Show; 2] = [&"boxes", &show(&sizes)];
            let yours = attempt(rule, &input, || cell_size_for(&boxes(&sizes)));
            let slack = TOLERANCE as f32;
            if !(low * 2.0 - slack..=high * 2.0 + slack).contains(&yours) {
                let expected = phrase("{low} to {high}", &[&(low * 2.0), &(high * 2.0)]);
                fail(rule, &input, &expected, &yours.show());
            }
        }
    }

    #[test]
    fn at_least_a_pixel() {
        let rule = "A cell is never less than 1 pixel, which is also its size for no boxes.";
        let mut table = Table::new(rule, &["case", "boxes"], "cell size");
        for (case, sizes, expected) in [
            ("no boxes", &[][..], 1.0),
            ("a point", &[(0.0, 0.0)], 1.0),
            ("a speck", &[(0.25, 0.25)], 1.0),
            ("a larger speck", &[(0.75, 0.75)], 1.5),
            ("mostly points", &[(0.0, 0.0), (9.0, 9.0), (0.0, 0.0)], 1.0),
        ] {
            table.row(&[&case, &show(sizes)], expected, || {
                cell_size_for(&boxes(sizes))
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter21::{BroadPhase, Scene};
    use platform::{Circle, Game, Key, Report, Setup, Tick};

    fn key(key: Key) -> Tick {
        Tick::new().pressing(key)
    }

    fn value(scene: &Scene, name: &str) -> f64 {
        Report::of(scene).value_of(name).unwrap()
    }

    /// A scene with 1,000 balls, which is few enough to try all pairs.
    fn thinned(seed: u64) -> Scene {
        let mut scene = Scene::new(Setup::seeded(seed)).unwrap();
        for _ in 0..4 {
            scene.on_tick(&mut key(Key::Down));
        }
        scene
    }

    #[test]
    fn the_keys() {
        let rule =
            "Space holds all pairs on. The arrows change the crowd and the cells, within limits.";
        let mut table = Table::new(rule, &["then", "times"], "grid, balls, cell size");
        let mut scene = Scene::new(Setup::seeded(1)).unwrap();
        for (name, tick, times, expected) in [
            ("no key", Tick::new as fn() -> Tick, 1, [1.0, 5000.0, 8.0]),
            ("Up", || key(Key::Up), 1, [1.0, 6000.0, 8.0]),
            ("Up", || key(Key::Up), 3, [1.0, 8000.0, 8.0]),
            ("Down", || key(Key::Down), 8, [1.0, 1000.0, 8.0]),
            ("Space", || key(Key::Space), 2, [0.0, 1000.0, 8.0]),
            ("no key", Tick::new, 1, [1.0, 1000.0, 8.0]),
            ("Right", || key(Key::Right), 1, [1.0, 1000.0, 16.0]),
            ("Right", || key(Key::Right), 4, [1.0, 1000.0, 128.0]),
            ("Left", || key(Key::Left), 7, [1.0, 1000.0, 2.0]),
        ] {
            table.row(&[&name, &times], expected, || {
                (0..times).for_each(|_| scene.on_tick(&mut tick()));
                ["grid", "balls", "cell_size"].map(|name| value(&scene, name))
            });
        }
        table.finish();
    }

    #[test]
    fn both_searches_play_the_same_game() {
        let rule = "All pairs and the grid find the same hits, so every ball goes the same way.";
        let (mut by_grid, mut by_all) = (thinned(2), thinned(2));
        for tick in 1..=12 {
            // The cell size makes no difference either.
            by_grid.on_tick(&mut key(if tick <= 2 { Key::Left } else { Key::Right }));
            by_all.on_tick(&mut Tick::new().holding(Key::Space));
            let input: [&dyn Show; 2] = [&"seed 2, 1000 balls, tick", &tick];
            expect(rule, &input, 499_500.0, || value(&by_all, "tests"));
            expect(rule, &input, value(&by_all, "hits"), || {
                value(&by_grid, "hits")
            });
            for (expected, yours) in by_all.circles().zip(by_grid.circles()) {
                expect(rule, &input, expected, || yours);
            }
        }
    }

    #[test]
    fn a_five_hundredth_of_the_tests() {
        let rule =
            "Among 5,000 balls, the grid needs at most a five-hundredth of the 12,497,500 tests.";
        let mut scene = Scene::new(Setup::seeded(3)).unwrap();
        (0..10).for_each(|_| scene.on_tick(&mut Tick::new()));
        let (tests, hits) = (value(&scene, "tests"), value(&scene, "hits"));
        if hits < 100.0 || tests < hits || tests > 24_995.0 {
            let yours = phrase("{hits} hits in {tests} tests", &[&hits, &tests]);
            let expected = "100 hits or more, in at most 24995 tests";
            fail(rule, &[&"seed 3, tick 10"], expected, &yours);
        }
    }

    #[test]
    fn balls_bounce_apart_and_stay_in_the_field() {
        let rule = "Balls stay in the field, and bounce off each other before they sink far in.";
        let input: [&dyn Show; 1] = [&"seed 4, 1000 balls, 200 ticks"];
        let mut scene = thinned(4);
        (0..200).for_each(|_| scene.on_tick(&mut Tick::new()));
        let balls = Vec::from_iter(scene.circles());
        let is_outside = |Circle { centre, radius }: &Circle| {
            (centre.x - 320.0).abs() + radius > 320.0 || (centre.y - 204.0).abs() + radius > 156.0
        };
        expect(rule, &input, None, || {
            balls.iter().copied().find(is_outside)
        });
        // Balls that ignored each other would have about 50 such pairs.
        let mut sunk = 0;
        for (place, a) in balls.iter().enumerate() {
            let is_sunk = |b: &&Circle| (a.centre - b.centre).length() < a.radius + b.radius - 2.0;
            sunk += balls[..place].iter().filter(is_sunk).count();
        }
        if sunk > 10 {
            let expected = "at most 10 pairs that overlap by 2 pixels";
            fail(rule, &input, expected, &sunk.show());
        }
    }

    #[test]
    fn a_grid_that_cannot_be_made_is_an_error() {
        let rule = "A cell size that is not above 0, or that gives millions of cells, is an error.";
        let world = Rect::new(0.0, 0.0, 640.0, 360.0);
        for size in [0.0, -8.0, f32::NAN, 0.01] {
            expect(rule, &[&"cell size", &size], true, || {
                let made = BroadPhase::new(world, size);
                made.is_err_and(|error| error.to_string().contains("cell size"))
            });
        }
    }
}
