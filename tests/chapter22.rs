//! The checks of chapter 22.

#[path = "chapter22/cameras.rs"]
mod cameras;
#[path = "chapter22/maps.rs"]
mod maps;
#[path = "chapter22/sheets.rs"]
mod sheets;
#[path = "chapter22/woods.rs"]
mod woods;

use checks::{Dice, HAIRS, Pictures, Show, Table, as_is, attempt, canvas, expect, fail, phrase};
use platform::{Rect, Vec2};

const fn xy(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

mod sheet {
    use super::*;
    use chapter22::Sheet;
    use platform::Image;
    use sheets::{Drawing, LEGEND, drawn, lettered, random_image, solid_image, worked_out};

    fn shown(rule: &str, flipped: bool, cases: &[(usize, [&str; 2])]) -> Pictures {
        let mut pictures = Pictures::new(rule, LEGEND);
        for &(frame, [top, bottom]) in cases {
            let drawing = Drawing {
                frame,
                x: 2,
                y: 1,
                flipped,
            };
            let input = phrase(
                "frame {frame} at (2,1), from a sheet of 9 x 4 in frames of 3 x 2",
                &[&frame],
            );
            let expected = canvas(LEGEND, &["......", top, bottom, "......"]);
            pictures.row(&[&input], &expected, || {
                drawn(&lettered(), (3, 2), (6, 4), &[drawing])
            });
        }
        pictures
    }

    #[test]
    fn frames() {
        shown(
            "Frames are numbered from 0, left to right and then down. Only the one frame is drawn.",
            false,
            &[
                (0, ["..#aa.", "..aa.."]),
                (2, ["..#cc.", "..cc.."]),
                (3, ["..#dd.", "..dd.."]),
                (5, ["..#ff.", "..ff.."]),
            ],
        )
        .finish();
    }

    #[test]
    fn flipped() {
        shown(
            "A flipped frame is the same frame in the same place, mirrored left for right.",
            true,
            &[
                (0, ["..aa#.", "...aa."]),
                (4, ["..ee#.", "...ee."]),
                (5, ["..ff#.", "...ff."]),
            ],
        )
        .finish();
    }

    #[test]
    fn past_the_last() {
        shown(
            "After the last frame, the numbers begin again.",
            false,
            &[
                (6, ["..#aa.", "..aa.."]),
                (10, ["..#ee.", "..ee.."]),
                (4_000_000_003, ["..#bb.", "..bb.."]),
            ],
        )
        .finish();
    }

    #[test]
    fn any_shape() {
        let rule = "A frame need not be square, and a sheet may have any number of columns and rows. Each frame is cut from its own place.";
        let mut pictures = Pictures::new(rule, &[]);
        let mut dice = Dice::new(22);
        for _ in 0..200 {
            let size @ (width, height) = (dice.int(1, 5), dice.int(1, 5));
            let (across, down) = (dice.int(1, 4), dice.int(1, 4));
            let sheet = solid_image(&mut dice, width * across, height * down);
            let drawing = Drawing {
                frame: dice.int(0, across * down - 1) as usize,
                x: 0,
                y: 0,
                flipped: dice.one_in(2),
            };
            let input = phrase(
                "{drawing}, from a sheet with {across} across and {down} down, each {width} x {height}",
                &[&drawing.described(), &across, &down, &width, &height],
            );
            let expected = worked_out(&sheet, size, size, &[drawing]);
            pictures.hidden(&[&input], &expected, || {
                drawn(&sheet, size, size, &[drawing])
            });
        }
        pictures.finish();
    }

    #[test]
    fn any_sheet_anywhere() {
        let rule = "A frame is drawn as an image is: cut off at the canvas's edges, and blended with what is there.";
        let mut pictures = Pictures::new(rule, &[]).tolerance(3);
        let mut dice = Dice::new(22);
        for _ in 0..400 {
            let size @ (width, height) = (dice.int(1, 5), dice.int(1, 5));
            let (across, down) = (dice.int(1, 4), dice.int(1, 4));
            let sheet = random_image(&mut dice, width * across, height * down);
            let drawings = [(); 2].map(|()| Drawing {
                frame: dice.int(0, 40) as usize,
                x: dice.int(-7, 9),
                y: dice.int(-7, 8),
                flipped: dice.one_in(2),
            });
            let [first, second] = drawings.map(Drawing::described);
            let input = phrase(
                "{first} and then {second}, from a sheet with {across} across and {down} down, each {width} x {height}",
                &[&first, &second, &across, &down, &width, &height],
            );
            let expected = worked_out(&sheet, size, (7, 6), &drawings);
            pictures.hidden(&[&input], &expected, || {
                drawn(&sheet, size, (7, 6), &drawings)
            });
        }
        pictures.finish();
    }

    #[test]
    fn refused() {
        let rule = "It is an error unless frames of that size fill the image exactly.";
        let mut table = Table::new(rule, &["case", "image", "frame"], "is an error");
        for (case, image, frame, expected) in [
            ("six frames", (9, 4), (3, 2), false),
            ("one frame", (9, 4), (9, 4), false),
            ("a column over", (9, 4), (4, 2), true),
            ("a row over", (9, 4), (3, 3), true),
            ("too large", (9, 4), (18, 4), true),
            ("no width", (9, 4), (0, 2), true),
            ("a negative height", (9, 4), (3, -2), true),
            ("an empty image", (0, 0), (3, 2), true),
        ] {
            let sheet = Image::new(image.0, image.1, vec![0; (image.0 * image.1) as usize]);
            table.row(&[&case, &image, &frame], expected, || {
                Sheet::cut(&sheet, frame.0, frame.1).is_err()
            });
        }
        table.finish();
    }
}

mod map {
    use super::*;
    use maps::{LETTERS, as_saved, joined, listing, parsed, quoted, random_rows, read};

    fn table(rule: &str, cases: &[(&str, &str, &str)]) -> Table {
        let mut table = Table::new(rule, &["case", "text"], "read as");
        for &(case, text, expected) in cases {
            table.row(&[&case, &quoted(text)], expected.to_owned(), || {
                read(text, LETTERS)
            });
        }
        table
    }

    #[test]
    fn tiles() {
        table(
            "Each line is a row, and each character is a tile. Here a slash stands between rows.",
            &[
                ("one tile", "#", "#"),
                ("wide", "*..=\n####", "*..=/####"),
                ("tall", "*.\n.=\n##", "*./.=/##"),
                ("only air", "..\n..", "../.."),
                ("not ASCII", "é.#\n.##", "é.#/.##"),
            ],
        )
        .finish();
    }

    #[test]
    fn air() {
        table(
            "A space is air, and reads as a dot. The longest row gives the width, and the others end in air.",
            &[
                ("spaces", "  *\n# #", "..*/#.#"),
                ("a short first row", "*\n###", "*../###"),
                ("a short last row", "###\n*", "###/*.."),
                ("an empty first line", "\n##", "../##"),
                ("an empty line between", "*\n\n##", "*./../##"),
                ("dots at the ends", "#..\n.", "#../..."),
            ],
        )
        .finish();
    }

    #[test]
    fn as_people_save_it() {
        let mut table = table(
            "What an editor adds unseen changes nothing: line endings, a byte order mark, and spaces or blank lines at the end.",
            &[
                ("a last newline", "*.\n##\n", "*./##"),
                ("Windows", "*.\r\n##\r\n", "*./##"),
                ("a byte order mark", "\u{feff}*.\n##", "*./##"),
                ("spaces at the ends", "*.   \n## ", "*./##"),
                ("blank lines at the end", "*.\n##\n\n  \n", "*./##"),
            ],
        );
        let mut dice = Dice::new(22);
        for _ in 0..500 {
            let rows = random_rows(&mut dice);
            let text = as_saved(&mut dice, &rows);
            table.hidden(&[&"", &quoted(&text)], joined(&rows, "/"), || {
                read(&text, LETTERS)
            });
        }
        table.finish();
    }

    #[test]
    fn unknown() {
        let mut table = table(
            "The first unknown character is an error, with its row and column counted from 1, in characters.",
            &[
                ("a letter", "...\n..x", "a.txt, row 2, column 3: 'x'"),
                (
                    "the first of two",
                    "..x\ny..",
                    "a.txt, row 1, column 3: 'x'",
                ),
                ("a tab", "#\t#", "a.txt, row 1, column 2: a tab"),
                ("after blanks", "\r\n\r\n  x", "a.txt, row 3, column 3: 'x'"),
                ("after a mark", "\u{feff}#x", "a.txt, row 1, column 2: 'x'"),
                ("after accents", "éé?", "a.txt, row 1, column 3: '?'"),
            ],
        );
        for (text, expected) in [
            ("#\n树＃#", "a.txt, row 2, column 2: '＃' (U+FF03)"),
            ("#\u{3000}#", "a.txt, row 1, column 2: '\\u{3000}' (U+3000)"),
            ("\t#", "a.txt, row 1, column 1: a tab"),
        ] {
            table.hidden(&[&"", &quoted(text)], expected.to_owned(), || {
                read(text, LETTERS)
            });
        }
        table.finish();
    }

    #[test]
    fn out_of_place() {
        let rule = "Only a byte order mark at the very start of the text is dropped, and only a CR at the end of a line. Anywhere else, each is an unknown character.";
        let mut table = Table::new(rule, &["text"], "read as");
        for (text, expected) in [
            ("#\u{feff}#", "a.txt, row 1, column 2: '\\u{feff}' (U+FEFF)"),
            (
                "#\n\u{feff}#",
                "a.txt, row 2, column 1: '\\u{feff}' (U+FEFF)",
            ),
            (
                "\u{feff}#\u{feff}",
                "a.txt, row 1, column 2: '\\u{feff}' (U+FEFF)",
            ),
            ("#\r#", "a.txt, row 1, column 2: '\\r' (U+000D)"),
        ] {
            table.hidden(&[&quoted(text)], expected.to_owned(), || {
                read(text, LETTERS)
            });
        }
        table.finish();
    }

    #[test]
    fn each_game_has_its_letters() {
        let rule = "A map may hold air and the characters of `letters`, and no others.";
        let mut table = Table::new(rule, &["text", "letters"], "read as");
        for (text, letters, expected) in [
            ("xo.", "ox", "xo."),
            ("xo#", "ox", "a.txt, row 1, column 3: '#'"),
            ("xO", "ox", "a.txt, row 1, column 2: 'O'"),
            (". .", "", "..."),
        ] {
            table.row(
                &[&quoted(text), &quoted(letters)],
                expected.to_owned(),
                || read(text, letters),
            );
        }
        table.finish();
    }

    #[test]
    fn empty() {
        table(
            "A text with no tiles is an error.",
            &[
                ("nothing", "", "a.txt is empty"),
                ("blank lines", "\n  \r\n\n", "a.txt is empty"),
                ("only a mark", "\u{feff}\r\n", "a.txt is empty"),
            ],
        )
        .finish();
    }

    const OUTSIDE: [(i32, i32); 9] = [
        (3, 0),
        (-1, 1),
        (0, -1),
        (0, 2),
        (4, -1),
        (-1, -1),
        (65_536, 0),
        (i32::MAX, i32::MAX),
        (i32::MIN, 1),
    ];

    #[test]
    fn outside() {
        let rule = "Everything outside the map is air.";
        let mut table = Table::new(rule, &["map", "column", "row"], "at");
        for (column, row) in OUTSIDE {
            table.hidden(&[&"###/###", &column, &row], '.', || {
                parsed("###\n###").at(column, row)
            });
        }
        table.finish();
    }

    #[test]
    fn set() {
        let rule = "`set` changes one tile of the map. Outside the map it does nothing.";
        let mut table = Table::new(rule, &["text", "column", "row", "letter"], "afterwards");
        let text = "#*#\n#";
        let after = |column, row, letter| {
            let mut map = parsed(text);
            map.set(column, row, letter);
            (listing(&map), map.at(column, row))
        };
        for (column, row, letter, expected) in [
            (1, 0, '.', "#.#/#.."),
            (0, 1, '=', "#*#/=.."),
            (2, 1, '*', "#*#/#.*"),
            (0, 0, 'é', "é*#/#.."),
        ] {
            table.row(
                &[&quoted(text), &column, &row, &letter],
                expected.to_owned(),
                || after(column, row, letter).0,
            );
        }
        for (column, row) in OUTSIDE {
            table.hidden(
                &[&quoted(text), &column, &row, &'='],
                ("#*#/#..".to_owned(), '.'),
                || after(column, row, '='),
            );
        }
        table.finish();
    }

    #[test]
    fn large() {
        let rule = "A large map is read whole.";
        let text = format!("{}\n", "#.*".repeat(100)).repeat(400);
        let input = "400 lines of #.* a hundred times: the columns, the rows and the berries";
        expect(rule, &[&input], (300, 400, 40_000), || {
            let map = parsed(&text);
            (map.columns(), map.rows(), map.find('*').count())
        });
    }
}

mod joins {
    use super::*;
    use chapter22::joins;
    use maps::{joined, joins_in, parsed, random_rows};

    fn table(rule: &str, cases: &[(&str, &str, (i32, i32), usize)]) -> Table {
        let mut table = Table::new(rule, &["case", "map", "column", "row"], "joins");
        for &(case, rows, (column, row), expected) in cases {
            table.row(&[&case, &rows, &column, &row], expected, || {
                joins(&parsed(&rows.replace('/', "\n")), column, row)
            });
        }
        table
    }

    #[test]
    fn neighbours() {
        table(
            "A tile joins each of its four neighbours that has the same letter: 1 above, 2 right, 4 below and 8 left.",
            &[
                ("above", ".#./.#./...", (1, 1), 1),
                ("right", ".../.##/...", (1, 1), 2),
                ("below", ".../.#./.#.", (1, 1), 4),
                ("left", ".../##./...", (1, 1), 8),
                ("a surface", ".../###/###", (1, 1), 14),
                ("buried", "###/###/###", (1, 1), 15),
                ("only corners", "#.#/.#./#.#", (1, 1), 0),
                ("other letters", ".*./=##/.=.", (1, 1), 2),
                ("a branch", ".../#==/.#.", (1, 1), 2),
            ],
        )
        .finish();
    }

    #[test]
    fn at_the_edges() {
        let mut table = table(
            "A tile also joins what is past the map's left, right and bottom edges, but not its top.",
            &[
                ("left edge", ".../#../...", (0, 1), 8),
                ("right edge", ".../..#/...", (2, 1), 2),
                ("bottom edge", ".../.../.#.", (1, 2), 4),
                ("top edge", ".#./.../...", (1, 0), 0),
                ("the only tile", "=", (0, 0), 14),
            ],
        );
        let mut dice = Dice::new(22);
        for _ in 0..150 {
            let rows = random_rows(&mut dice);
            let (text, shown) = (joined(&rows, "\n"), joined(&rows, "/"));
            for (row, letters) in rows.iter().enumerate() {
                for column in (0..letters.len()).filter(|&column| letters[column] != '.') {
                    table.hidden(
                        &[&"", &shown, &column, &row],
                        joins_in(&rows, column, row),
                        || joins(&parsed(&text), column as i32, row as i32),
                    );
                }
            }
        }
        table.finish();
    }
}

mod reach {
    use super::*;
    use chapter22::reach;

    const SIDES: &str = "left, top, right, bottom";

    fn sides(rect: Rect) -> (i32, i32, i32, i32) {
        let cells = reach(rect);
        (cells.left, cells.top, cells.right, cells.bottom)
    }

    /// The first and last tiles that share some length with a span, found by trying each.
    fn tried(start: f32, end: f32) -> (i32, i32) {
        let shares = |tile: &i32| start < (tile * 16 + 16) as f32 && ((tile * 16) as f32) < end;
        let mut tiles = (-60..60).filter(shares);
        let first = tiles.next().unwrap();
        (first, tiles.next_back().unwrap_or(first))
    }

    fn table(rule: &str, cases: &[(&str, [f32; 4], [i32; 4])]) -> Table {
        let mut table = Table::new(rule, &["case", "rect"], SIDES);
        for &(case, [x, y, width, height], expected) in cases {
            let rect = Rect::new(x, y, width, height);
            table.row(&[&case, &rect], expected.into(), || sides(rect));
        }
        table
    }

    fn hidden(table: &mut Table, rect: Rect) {
        let ((left, right), (top, bottom)) =
            (tried(rect.x, rect.right()), tried(rect.y, rect.bottom()));
        table.hidden(&[&"", &rect], (left, top, right, bottom), || sides(rect));
    }

    #[test]
    fn small_and_large() {
        table(
            "A box reaches from the first tile that it overlaps to the last, on each axis. A tile is 16 pixels.",
            &[
                ("inside a tile", [34.0, 17.0, 12.0, 14.0], [2, 1, 2, 1]),
                ("across two", [42.0, 17.0, 12.0, 14.0], [2, 1, 3, 1]),
                ("on a corner", [42.0, 28.0, 12.0, 14.0], [2, 1, 3, 2]),
                ("a picture", [100.0, 10.0, 384.0, 216.0], [6, 0, 30, 14]),
                ("left of the map", [-6.0, 1.0, 12.0, 14.0], [-1, 0, 0, 0]),
                ("above the map", [1.0, -40.0, 12.0, 14.0], [0, -3, 0, -2]),
            ],
        )
        .finish();
    }

    #[test]
    fn sharing_an_edge() {
        let mut table = table(
            "A box does not reach a tile with which it only shares an edge.",
            &[
                ("on a floor", [2.0, 18.0, 12.0, 14.0], [0, 1, 0, 1]),
                ("against a wall", [36.0, 1.0, 12.0, 14.0], [2, 0, 2, 0]),
                ("exactly a tile", [16.0, 32.0, 16.0, 16.0], [1, 2, 1, 2]),
                ("up to 0", [-16.0, -4.0, 16.0, 4.0], [-1, -1, -1, -1]),
            ],
        );
        let mut dice = Dice::new(22);
        for _ in 0..1000 {
            hidden(&mut table, dice.rect(-70, 70, 50));
        }
        table.finish();
    }

    #[test]
    fn by_a_fraction() {
        let mut table = table(
            "Any overlap counts, however small. Allow no margin.",
            &[
                ("half a pixel in", [2.0, 18.5, 12.0, 14.0], [0, 1, 0, 2]),
                ("half a pixel out", [15.5, 1.0, 12.0, 14.0], [0, 0, 1, 0]),
            ],
        );
        for hair in HAIRS {
            for border in [-32.0, 0.0, 16.0, 800.0] {
                for edge in [border - hair, border + hair] {
                    for start in [edge, edge - 2.0] {
                        hidden(&mut table, Rect::new(start, 1.0, 2.0, 2.0));
                        hidden(&mut table, Rect::new(1.0, start, 2.0, 2.0));
                    }
                }
            }
        }
        // No margin is small enough to hide between a border and the very next `f32`.
        for border in [16.0_f32, 48.0, 800.0] {
            for edge in [border.to_bits() - 1, border.to_bits() + 1].map(f32::from_bits) {
                for start in [edge, edge - 2.0, -edge] {
                    hidden(&mut table, Rect::new(start, 1.0, 2.0, 2.0));
                    hidden(&mut table, Rect::new(1.0, start, 2.0, 2.0));
                }
            }
        }
        let mut dice = Dice::new(22);
        for _ in 0..1000 {
            let size = dice.point(0, 90) + xy(0.25, 0.25);
            hidden(&mut table, Rect::at(dice.point(-400, 400), size));
        }
        table.finish();
    }
}

mod follow {
    use super::*;
    use cameras::{followed, framing, nudged, random_zone, show_moments, wander};

    /// With the hero at `START`, this puts the picture's corner at (400,300).
    const ZONE: Rect = Rect::new(60.0, 50.0, 40.0, 20.0);
    const START: Vec2 = xy(480.0, 360.0);

    #[test]
    fn at_the_start() {
        let rule = "A new follower has the hero in the exact middle of the dead zone.";
        let mut table = Table::new(rule, &["dead_zone", "look_ahead", "hero"], "top_left");
        for (zone, look_ahead, hero, expected) in [
            (ZONE, 0.0, START, xy(400.0, 300.0)),
            (ZONE, 30.0, xy(10.0, 20.0), xy(-70.0, -40.0)),
            (
                Rect::new(100.0, 50.0, 0.0, 0.0),
                0.0,
                START,
                xy(380.0, 310.0),
            ),
            (
                Rect::new(60.0, 50.0, 41.0, 21.0),
                0.0,
                xy(480.25, 360.0),
                xy(399.75, 299.5),
            ),
        ] {
            table.row(&[&zone, &look_ahead, &hero], expected, || {
                followed(framing(zone, look_ahead), hero, &[])
            });
        }
        table.finish();
    }

    #[test]
    fn the_dead_zone() {
        let rule = "The picture moves only as far as it must, to keep the aim in the dead zone or on its edge. Nothing is rounded.";
        let mut table = Table::new(
            rule,
            &["case", "dead_zone", "start", "hero on each tick"],
            "top_left",
        );
        let cases: [(&str, &[Vec2], Vec2); 9] = [
            ("inside", &[xy(490.0, 355.0)], xy(400.0, 300.0)),
            ("on its corner", &[xy(500.0, 370.0)], xy(400.0, 300.0)),
            ("past the right", &[xy(503.0, 360.0)], xy(403.0, 300.0)),
            ("past the left", &[xy(455.0, 360.0)], xy(395.0, 300.0)),
            ("past the top", &[xy(480.0, 349.0)], xy(400.0, 299.0)),
            ("past the bottom", &[xy(480.0, 377.0)], xy(400.0, 307.0)),
            ("by a fraction", &[xy(500.25, 370.5)], xy(400.25, 300.5)),
            ("far past two", &[xy(900.0, 50.0)], xy(800.0, 0.0)),
            ("out and back", &[xy(510.0, 360.0), START], xy(410.0, 300.0)),
        ];
        for (case, path, expected) in cases {
            let moments = Vec::from_iter(path.iter().map(|&hero| (hero, 0.0)));
            table.row(&[&case, &ZONE, &START, &path], expected, || {
                followed(framing(ZONE, 0.0), START, &moments)
            });
        }
        let mut dice = Dice::new(22);
        for case in 0..600 {
            let (zone, start) = (
                random_zone(&mut dice),
                xy(dice.quarters(-99, 999), dice.quarters(-99, 999)),
            );
            let moments = wander(&mut dice, start, 1 + case / 100, &[0.0]);
            let path = Vec::from_iter(moments.iter().map(|moment| moment.0));
            let framing = framing(zone, 0.0);
            table.hidden(
                &[&"", &zone, &start, &path],
                nudged(framing, start, &moments),
                || followed(framing, start, &moments),
            );
        }
        table.finish();
    }

    #[test]
    fn looking_ahead() {
        let rule = "The lead changes by one pixel a tick towards the heading, as far as `look_ahead`. With a heading of 0, the lead stays as it is.";
        // A dead zone of no size, and a hero that stays at its corner, make `top_left.x` the lead.
        let inputs = ["case", "look_ahead", "heading on each tick"];
        let mut table = Table::new(rule, &inputs, "how far right the picture has gone");
        let cases: [(&str, f32, &[f32], f32); 9] = [
            ("one tick", 3.0, &[1.0], 1.0),
            ("to the left", 3.0, &[-1.0, -1.0], -2.0),
            ("fast", 3.0, &[2.25, 2.25], 2.0),
            ("slow", 3.0, &[0.125, 0.125], 2.0),
            ("at the limit", 3.0, &[1.0; 5], 3.0),
            ("at the other limit", 3.0, &[-1.0; 5], -3.0),
            ("stopping", 3.0, &[1.0, 1.0, 0.0, 0.0], 2.0),
            ("turning", 2.0, &[1.0, 1.0, 1.0, -1.0], 1.0),
            ("turned off", 0.0, &[1.0, 1.0], 0.0),
        ];
        for (case, look_ahead, headings, expected) in cases {
            let moments = Vec::from_iter(headings.iter().map(|&heading| (Vec2::ZERO, heading)));
            table.row(&[&case, &look_ahead, &headings], expected, || {
                followed(framing(Rect::default(), look_ahead), Vec2::ZERO, &moments).x
            });
        }
        table.finish();
    }

    #[test]
    fn a_limit_with_a_fraction() {
        let rule =
            "The lead never gets further than `look_ahead`, even when that is not a whole number.";
        for look_ahead in [2.5_f32, 0.25, 6.75] {
            for heading in [1.0, -1.0] {
                let input = phrase(
                    "look_ahead = {look_ahead}, and heading = {heading} for 10 ticks",
                    &[&look_ahead, &heading],
                );
                let lead = attempt(rule, &[&input], || {
                    let framing = framing(Rect::default(), look_ahead);
                    followed(framing, Vec2::ZERO, &[(Vec2::ZERO, heading); 10]).x
                });
                // The task allows a last part of a pixel, and does not demand it.
                let whole = look_ahead.floor();
                if !(whole - 0.001..=look_ahead + 0.001).contains(&(lead * heading)) {
                    let (least, most) = (whole * heading, look_ahead * heading);
                    let expected = phrase("a lead from {least} to {most}", &[&least, &most]);
                    fail(
                        rule,
                        &[&input],
                        &expected,
                        &phrase("a lead of {lead}", &[&lead]),
                    );
                }
            }
        }
    }

    #[test]
    fn both_at_once() {
        let rule = "On each tick the lead changes first. The aim is the hero moved sideways by the lead, and the dead zone holds the aim.";
        let inputs = [
            "dead_zone",
            "look_ahead",
            "start",
            "hero and heading on each tick",
        ];
        let mut table = Table::new(rule, &inputs, "top_left");
        let mut dice = Dice::new(22);
        for case in 0..600 {
            let framing = framing(random_zone(&mut dice), dice.pick(&[0.0, 1.0, 4.0, 56.0]));
            let headings = [-3.0, -HAIRS[1], -0.0, 0.0, HAIRS[1], 1.0];
            let moments = wander(&mut dice, START, 1 + case / 30, &headings);
            table.hidden(
                &[
                    &framing.dead_zone,
                    &framing.look_ahead,
                    &START,
                    &show_moments(&moments),
                ],
                nudged(framing, START, &moments),
                || followed(framing, START, &moments),
            );
        }
        table.finish();
    }
}

mod limits {
    use super::*;
    use chapter22::keep_in_map;

    const PICTURE: Vec2 = xy(384.0, 216.0);

    fn table(rule: &str, cases: &[(&str, Vec2, Vec2, Vec2)]) -> Table {
        let mut table = Table::new(rule, &["case", "top_left", "picture", "world"], "kept");
        for &(case, top_left, world, expected) in cases {
            table.row(&[&case, &top_left, &PICTURE, &world], expected, || {
                keep_in_map(top_left, PICTURE, world)
            });
        }
        table
    }

    /// The place on one axis that is nearest to `wanted`, of all from which only the map shows.
    fn nearest(wanted: f32, picture: f32, world: f32) -> Option<f32> {
        let places = (0..400).map(|quarters| quarters as f32 / 4.0);
        let inside = places.filter(|place| place + picture <= world);
        inside.min_by_key(|place| ((place - wanted).abs() * 4.0) as i32)
    }

    /// Pictures, worlds and places, all in quarters of a pixel.
    fn random(table: &mut Table, least_spare: i32) {
        let mut dice = Dice::new(22);
        for _ in 0..500 {
            let picture = xy(dice.quarters(24, 60), dice.quarters(24, 60));
            let world = picture
                + xy(
                    dice.quarters(least_spare, 20),
                    dice.quarters(least_spare, 20),
                );
            let top_left = xy(dice.quarters(-30, 50), dice.quarters(-30, 50));
            let x =
                nearest(top_left.x, picture.x, world.x).unwrap_or(world.x / 2.0 - picture.x / 2.0);
            let y = nearest(top_left.y, picture.y, world.y).unwrap_or(world.y - picture.y);
            table.hidden(&[&"", &top_left, &picture, &world], xy(x, y), || {
                keep_in_map(top_left, picture, world)
            });
        }
    }

    #[test]
    fn a_large_map() {
        let world = xy(1000.0, 400.0);
        let mut table = table(
            "The picture moves as little as it can, so that it shows nothing outside the map. Nothing is rounded.",
            &[
                ("inside", xy(300.0, 100.0), world, xy(300.0, 100.0)),
                ("past the left", xy(-20.0, 100.0), world, xy(0.0, 100.0)),
                ("past the top", xy(300.0, -1.0), world, xy(300.0, 0.0)),
                ("past the right", xy(700.0, 100.0), world, xy(616.0, 100.0)),
                ("past the bottom", xy(300.0, 185.0), world, xy(300.0, 184.0)),
                ("between pixels", xy(300.5, 0.25), world, xy(300.5, 0.25)),
                ("an exact fit", xy(9.0, -9.0), PICTURE, xy(0.0, 0.0)),
            ],
        );
        random(&mut table, 0);
        table.finish();
    }

    #[test]
    fn a_small_map() {
        let mut table = table(
            "A map that is too narrow goes in the middle of the picture, and one that is too low goes at its bottom. Nothing is rounded.",
            &[
                ("narrow", xy(50.0, 50.0), xy(320.0, 400.0), xy(-32.0, 50.0)),
                (
                    "an odd width",
                    xy(50.0, 50.0),
                    xy(321.0, 400.0),
                    xy(-31.5, 50.0),
                ),
                ("low", xy(50.0, 50.0), xy(1000.0, 160.0), xy(50.0, -56.0)),
                (
                    "both",
                    xy(-500.0, -500.0),
                    xy(16.0, 16.0),
                    xy(-184.0, -200.0),
                ),
            ],
        );
        random(&mut table, -20);
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter22::{Scene, to_screen};
    use platform::{Key, Setup};
    use woods::{frames_at, holding, open_air, wood};

    #[test]
    fn the_level_opens() {
        let rule = "The chapter's own level can be read, and has one start. If you have edited it, mend what this error names.";
        let input: [&dyn Show; 1] = [&"assets/level.txt"];
        if let Err(error) = attempt(rule, &input, || Scene::new(Setup::default())) {
            fail(
                rule,
                &input,
                "a level that opens",
                &as_is(&error.to_string()),
            );
        }
    }

    #[test]
    fn each_tile_has_its_frame() {
        let rule =
            "The scenery draws each tile in view with its own frame, where the camera puts it.";
        let mut table = Table::new(rule, &["case", "pixel"], "frame");
        // The view begins 5 pixels into column 1, and 3 into row 0.
        let (text, view) = (
            "..bbb.b.!\n..GG.....\n..G......\n.\n........G",
            Rect::new(21.0, 3.0, 128.0, 64.0),
        );
        for (case, pixel, expected) in [
            ("air", (10, 0), None),
            ("a branch's left end", (11, 0), Some(17)),
            ("its middle", (27, 12), Some(18)),
            ("its right end", (58, 0), Some(19)),
            ("a branch alone", (75, 0), Some(16)),
            ("a prop", (107, 0), Some(20)),
            ("a corner of ground", (11, 13), Some(6)),
            ("the ground below it", (11, 29), Some(1)),
            ("the last row in view", (122, 63), Some(6)),
            ("past the map", (123, 63), None),
        ] {
            table.row(&[&case, &pixel], expected, || {
                frames_at(text, view, &[pixel])[0]
            });
        }
        table.finish();
    }

    #[test]
    fn ground_and_edges_stop_the_chick() {
        let rule =
            "The chick slides along ground and the map's edges, and passes through a branch.";
        let mut table = Table::new(rule, &["keys held for 100 ticks"], "chick").tolerance(0.05);
        // The chick is 12 x 14, the wall begins at 64, and the floor at 48.
        for (case, keys, expected) in [
            ("right and down", [Key::Right, Key::Down], xy(52.0, 34.0)),
            ("left and up", [Key::Left, Key::Up], xy(0.0, 0.0)),
        ] {
            table.row(&[&case], expected, || {
                let played = holding(&mut wood("....#.\n.@=.#.\n..=.#.\n######"), &keys, 100);
                played.rect(100, "chick").unwrap().position()
            });
        }
        table.finish();
    }

    #[test]
    fn berries_and_the_signpost() {
        let rule = "The chick gathers each berry that it overlaps, once, and the run ends at the signpost.";
        let input = "Right held, in the map @*.**F*/.*";
        expect(
            rule,
            &[&input],
            vec!["berry", "berry", "berry", "arrived"],
            || {
                let played = holding(&mut wood("@*.**F*\n.*"), &[Key::Right], 100);
                played
                    .events("")
                    .into_iter()
                    .map(|(_, event)| event)
                    .collect()
            },
        );
    }

    #[test]
    fn the_camera_crosses_the_wood() {
        let rule = "The camera waits at the map's edge, leads the chick across, and stops at the far edge.";
        let mut table = Table::new(rule, &["case", "Right held until tick"], "camera");
        // The chick's middle starts at 40. It goes 21.375 in 18 ticks, and then 2.25 in each.
        // At tick 200 it is at 470, so the aim is at 526, and the dead zone ends at 216.
        for (case, tick, expected) in [
            ("at the start", 20, xy(0.0, 0.0)),
            ("on the way", 200, xy(310.0, 0.0)),
            ("at the end", 500, xy(576.0, 0.0)),
        ] {
            table.row(&[&case, &tick], expected, || {
                let played = holding(&mut open_air(60, 30), &[Key::Right], tick);
                played.0[tick].camera_position().unwrap()
            });
        }
        table.finish();
    }

    #[test]
    fn nothing_shimmers() {
        let rule = "The camera moves by whole pixels. While it follows the chick, the chick stays on one pixel of the picture.";
        let played = holding(&mut open_air(60, 50), &[Key::Right, Key::Down], 350);
        for tick in 150..=350 {
            let input = phrase(
                "Right and Down held, on tick {tick}: the chick's pixel, and the camera's fraction",
                &[&tick],
            );
            // Its middle is 56 short of the dead zone's bottom right corner, at (216,140).
            expect(rule, &[&input], ((154, 133), Vec2::ZERO), || {
                let camera = played.0[tick].camera_position().unwrap();
                let chick = played.rect(tick, "chick").unwrap().position();
                (
                    to_screen(chick, camera),
                    xy(camera.x.fract(), camera.y.fract()),
                )
            });
        }
    }
}
