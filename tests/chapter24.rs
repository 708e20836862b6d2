//! The checks of chapter 24.

#[path = "chapter24/hands.rs"]
mod hands;
#[path = "chapter24/saves.rs"]
mod saves;
#[path = "chapter24/tunes.rs"]
mod tunes;
#[path = "chapter24/visits.rs"]
mod visits;

use checks::{Dice, Signal, Sounds, Table, as_is, expect, phrase};

mod menu {
    use super::*;
    use hands::{random_tick, worked_out, yours};

    const RESULT: &str = "selected, chosen";

    /// Each case has three rows, and opens on the first.
    fn check(rule: &str, cases: &[(&str, &str, usize, Option<usize>)]) {
        let mut table = Table::new(rule, &["case", "ticks"], RESULT);
        for &(case, ticks, selected, chosen) in cases {
            table.row(&[&case, &ticks], (selected, chosen), || yours(3, 0, ticks));
        }
        table.finish();
    }

    #[test]
    fn by_keys() {
        check(
            "Down and Up move by one row, and go round. Space and Enter choose. There are three rows.",
            &[
                ("just opened", "nothing", 0, None),
                ("down", "down", 1, None),
                ("down and up again", "down, down, up", 1, None),
                ("off the bottom", "down, down, down", 0, None),
                ("off the top", "up", 2, None),
                ("a held arrow", "down, hold down", 1, None),
                ("Space", "down, space", 1, Some(1)),
                ("Enter", "up, enter", 2, Some(2)),
                ("a held Space", "space, hold space", 0, None),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn by_pointer() {
        check(
            "A pointer selects the row that it moves on. A click chooses the row that it is on. \
             In the ticks, x:y moves the pointer. The rows' middles are at 50:28, 50:48 and 50:68.",
            &[
                ("onto a row", "nothing, 50:68", 2, None),
                ("onto a row and off it", "nothing, 50:68, 200:9", 2, None),
                ("a click", "nothing, click 50:48", 1, Some(1)),
                ("a click on the first tick", "click 50:48", 1, Some(1)),
                ("a click on nothing", "down, click 200:9", 1, None),
                ("a key, past a resting pointer", "nothing, 50:48, down, nothing", 2, None),
                ("a resting pointer stirs", "nothing, 50:48, down, 51:48", 1, None),
                ("a resting pointer clicks", "nothing, 50:48, down, click 50:48", 1, Some(1)),
                ("away, and back to the same place", "nothing, 50:48, down, 200:9, 50:48", 1, None),
                ("a key after a click", "click 50:48, down, nothing", 2, None),
                ("opened under the pointer", "50:68, nothing", 0, None),
            ],
        );
    }

    #[test]
    fn any_player() {
        let rule = "The keys and the pointer share one selected row. In the ticks, x:y moves the \
                    pointer. The rows are 80 x 16, with corners at 10:20, 10:40 and so on.";
        let mut table = Table::new(rule, &["rows", "opens on", "ticks"], RESULT);
        let mut dice = Dice::new(24);
        for _ in 0..600 {
            let count = dice.int(1, 5) as usize;
            let first = dice.int(0, count as i32 - 1) as usize;
            let mut moves = Vec::<String>::new();
            for _ in 0..8 {
                moves.push(random_tick(&mut dice, &moves));
                let ticks = as_is(&moves.join(", "));
                let expected = worked_out(count, first, &ticks);
                table.hidden(&[&count, &first, &ticks], expected, || {
                    yours(count, first, &ticks)
                });
            }
        }
        table.finish();
    }
}

mod screens {
    use super::*;
    use chapter24::Screen::{Cleared, Ending, Levels, Options, Pause, Play, Title};
    use chapter24::Screens;

    const NAMES: [&str; 7] = [
        "Cleared", "Ending", "Levels", "Options", "Pause", "Play", "Title",
    ];
    const RESULT: &str = "current, open (A to Z)";

    /// The current screen after `moves`, and those that are open, in the order of `NAMES`.
    fn yours(moves: &str) -> (String, String) {
        let all = [Cleared, Ending, Levels, Options, Pause, Play, Title];
        let mut screens = Screens::at_title();
        for name in moves.split_terminator(", ") {
            match NAMES.iter().position(|&other| other == name) {
                Some(index) => screens.go(all[index]),
                None => screens.back(),
            }
        }
        let open = (0..all.len()).filter(|&index| screens.is_open(all[index]));
        let open = Vec::from_iter(open.map(|index| NAMES[index]));
        (format!("{:?}", screens.current()), as_is(&open.join(" ")))
    }

    #[test]
    #[rustfmt::skip]
    fn there_and_back() {
        let rule = "`go` opens a screen on top, or closes all on top of one that is open. `back` closes the current one.";
        let mut table = Table::new(rule, &["case", "moves"], RESULT);
        for (case, moves, current, open) in [
            ("at first", "", "Title", "Title"),
            ("one on top", "Options", "Options", "Options Title"),
            ("back to the title", "Options, back", "Title", "Title"),
            ("back to the pause", "Play, Pause, Options, back", "Pause", "Pause Play Title"),
            ("back twice", "Play, Pause, Options, back, back", "Play", "Play Title"),
            ("the title stays", "back, back, Play", "Play", "Play Title"),
            ("open already", "Play, Pause, Options, Play", "Play", "Play Title"),
            ("current already", "Play, Play, back", "Title", "Title"),
            ("all the way out", "Levels, Play, Ending, Title", "Title", "Title"),
        ] {
            table.row(&[&case, &moves], (current.into(), as_is(open)), || yours(moves));
        }
        table.finish();
    }

    #[test]
    fn any_way_round() {
        let rule =
            "The screens that are open close in the opposite order to that in which they opened.";
        let mut table = Table::new(rule, &["moves"], RESULT);
        let mut dice = Dice::new(24);
        for _ in 0..150 {
            // How many screens are under each that is open.
            let mut depths = [None, None, None, None, None, None, Some(0)];
            let mut moves = Vec::new();
            for step in 0..20 {
                let top = depths.iter().flatten().copied().max().unwrap();
                let index = dice.int(0, 6) as usize;
                // At first it only goes deeper, so that it may open every screen.
                let closed = (index..index + 7).find(|&it| depths[it % 7].is_none());
                let index = closed.filter(|_| step < 6).map_or(index, |it| it % 7);
                let new_top = if step >= 6 && dice.one_in(2) {
                    moves.push("back");
                    top.max(1) - 1
                } else {
                    moves.push(NAMES[index]);
                    *depths[index].get_or_insert(top + 1)
                };
                depths = depths.map(|depth| depth.filter(|&depth| depth <= new_top));
                let current = depths.iter().position(|&it| it == Some(new_top)).unwrap();
                let open = (0..7).filter(|&it| depths[it].is_some());
                let open = as_is(&Vec::from_iter(open.map(|it| NAMES[it])).join(" "));
                let moves = as_is(&moves.join(", "));
                table.hidden(&[&moves], (NAMES[current].into(), open), || yours(&moves));
            }
        }
        table.finish();
    }
}

mod save {
    use super::*;
    use chapter24::SaveFile;
    use saves::{quoted, version_and_write};

    fn word(text: &str, name: &str) -> Option<String> {
        SaveFile::new(Some(text), 2).word(name).map(String::from)
    }

    #[test]
    #[rustfmt::skip]
    fn finding_a_word() {
        let rule = "A name's word comes from the first line that has just two words, and has that name as its first.";
        let mut table = Table::new(rule, &["case", "text"], "word of `wood`");
        for (case, text, expected) in [
            ("one line", "wood 7", Some("7")),
            ("among others", "volume 3\nwood 12\ntree 1\n", Some("12")),
            ("not a number", "wood many", Some("many")),
            ("not there", "volume 3", None),
            ("an empty text", "", None),
            ("after a damaged line", "vo#%\n\nwood 7", Some("7")),
            ("odd spaces", concat!("tree 1", "\r\n", "  wood \t 7 ", "\r\n"), Some("7")),
            ("a longer name", "woodland 3\nredwood 4\nwood 7", Some("7")),
            ("a capital", "Wood 3", None),
            ("the name as a value", "level wood\n7", None),
            ("one word", "wood\n3\nwood 7", Some("7")),
            ("three words", "wood 3 4\nwood 7", Some("7")),
            ("the name twice", "wood 7\nwood 3", Some("7")),
        ] {
            table.row(&[&case, &quoted(text)], expected.map(String::from), || word(text, "wood"));
        }
        table.finish();
    }

    #[test]
    fn among_any_damage() {
        let rule = "A line that does not have just two words is passed over, and hides no other.";
        let mut table = Table::new(rule, &["text", "name"], "word");
        let words = ["a", "ab", "b", "7", "70", "巢", "é", "a7"];
        let mut dice = Dice::new(24);
        for _ in 0..1500 {
            let (name, mut text, mut expected) = (dice.pick(&words), String::new(), None);
            for _ in 0..dice.int(1, 7) {
                let count = dice.pick(&[0, 1, 2, 2, 2, 3, 4]);
                let line = Vec::from_iter((0..count).map(|_| dice.pick(&words)));
                if count == 2 && line[0] == name {
                    expected.get_or_insert(line[1].to_string());
                }
                text += dice.pick(&["", "", " ", "\t"]);
                text += &line.join(dice.pick(&[" ", " ", "  ", "\t"]));
                text += dice.pick(&["\n", "\n", " \n", "\r\n"]);
            }
            table.hidden(&[&quoted(&text), &name], expected, || word(&text, name));
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn versions() {
        let rule = "A game saves with its own version on the first line, but never over a newer save. Here it writes `coins 7`.";
        let mut table = Table::new(rule, &["case", "text", "game"], "version, newer, saved");
        let saved = |game| Some(quoted(&as_is(&format!("version {game}\ncoins 7"))));
        for (case, text, game, version, is_newer) in [
            ("no save", None, 2, 2, false),
            ("the same version", Some("version 2\ncoins 1"), 2, 2, false),
            ("older", Some("version 1\ncoins 1"), 2, 1, false),
            ("newer", Some("version 3\ncoins 1"), 2, 3, true),
            ("much newer", Some("version 10"), 2, 10, true),
            ("on a later line", Some("##\nversion 3"), 2, 3, true),
            ("no version", Some("coins 1"), 5, 5, false),
            ("a version that is no number", Some("version x\ncoins 1"), 5, 5, false),
        ] {
            let expected = (version, is_newer, saved(game).filter(|_| !is_newer));
            table.row(&[&case, &text.map(quoted), &game], expected, || version_and_write(text, game));
        }
        for game in [0, 1, 3, 9, 10, 300, u32::MAX] {
            for version in [0, 1, 2, 4, 9, 11, 256, u32::MAX] {
                let text = as_is(&format!("version {version}"));
                let expected = (version, version > game, saved(game).filter(|_| version <= game));
                table.hidden(&[&"", &quoted(&text), &game], expected, || version_and_write(Some(&text), game));
            }
        }
        table.finish();
    }

    #[test]
    fn every_write() {
        let rule = "Each `write` saves its own lines, and not one of them replaces a newer save.";
        let last = Some(quoted("version 2\ncoins 3"));
        for (text, expected) in [("version 1", last), ("version 3", None)] {
            let input = phrase(
                "A game of version 2 finds `{text}`, and writes three times.",
                &[&as_is(text)],
            );
            expect(rule, &[&input], expected, || {
                let file = SaveFile::new(Some(text), 2);
                let mut tick = platform::Tick::new();
                for coins in 1..=3 {
                    file.write(&mut tick, format_args!("coins {coins}"));
                }
                tick.saved().map(quoted)
            });
        }
    }
}

mod migrate {
    use super::*;
    use saves::{PARTS, Parts, quoted, read};

    const NEW: Parts = (4, "en", [None; 3]);
    const WON: Option<u32> = Some(0);

    fn table(rule: &str, cases: &[(&str, &str, Parts)]) -> Table {
        let mut table = Table::new(rule, &["case", "save"], PARTS);
        for &(case, text, expected) in cases {
            table.row(&[&case, &quoted(text)], expected, || read(text));
        }
        table
    }

    #[test]
    #[rustfmt::skip]
    fn version_2() {
        let rule = "Each value that makes sense is kept. Any other is as for a new player.";
        let mut table = table(rule, &[
            ("nothing", "", NEW),
            ("a whole save", "version 2\nvolume 1\nlanguage zh\nwood 7\nroots 0", (1, "zh", [Some(7), WON, None])),
            ("no version", "volume 5\nwood 7", (5, "en", [Some(7), None, None])),
            ("too loud", "version 2\nvolume 6\nwood 7", (4, "en", [Some(7), None, None])),
            ("an unknown language", "version 2\nvolume 0\nlanguage xx", (0, "en", [None; 3])),
            ("a damaged level", "version 2\nwood -1\nroots 3", (4, "en", [None, Some(3), None])),
        ]);
        let mut dice = Dice::new(24);
        for _ in 0..500 {
            let numbers = [("x", None), ("", None), ("0", WON), ("9", Some(9)), ("300", Some(300))];
            let [wood, roots, tree] = [0; 3].map(|_| dice.pick(&numbers));
            let volume = dice.pick(&[("0", 0), ("2", 2), ("3", 3), ("5", 5), ("80", 4), ("257", 4), ("1.5", 4)]);
            let language = dice.pick(&[("en", "en"), ("zh", "zh"), ("z", "en")]);
            let text = as_is(&format!("version 2\ntree {}\nlanguage {}\nwood {}\nvolume {}\nroots {}", tree.0, language.0, wood.0, volume.0, roots.0));
            let expected = (volume.1, language.1, [wood.1, roots.1, tree.1]);
            table.hidden(&[&"", &quoted(&text)], expected, || read(&text));
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn version_1() {
        let rule = "In version 1, `volume` is 0 to 100, and each 20 or part of 20 is a notch. `level` is 1 to 4, and those before it are won.";
        let mut table = table(rule, &[
            ("half way", "version 1\nvolume 60\nlevel 2", (3, "en", [WON, None, None])),
            ("just begun", "version 1\nvolume 100\nlevel 1", (5, "en", [None; 3])),
            ("finished", "version 1\nvolume 0\nlevel 4", (0, "en", [WON; 3])),
            ("very quiet", "version 1\nvolume 5\nlevel 3", (1, "en", [WON, WON, None])),
            ("too loud", "version 1\nvolume 101\nlevel 2", (4, "en", [WON, None, None])),
            ("no such level", "version 1\nvolume 21\nlevel 5", (2, "en", [None; 3])),
            ("level 0", "version 1\nlevel 0", NEW),
            ("only a version", "version 1", NEW),
        ]);
        for percent in 0..=130 {
            let text = as_is(&format!("version 1\nlevel x\nvolume {percent}"));
            let volume = (0..=5).find(|notches| notches * 20 >= percent).unwrap_or(4);
            table.hidden(&[&"", &quoted(&text)], (volume, "en", [None; 3]), || read(&text));
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn lines_of_the_other_version() {
        let rule = "Only version 1 has `level`. Only version 2 has `language` and the levels' names. In the other version, such a line is passed over.";
        let mut table = table(rule, &[
            ("a level in version 2", "version 2\nlevel 3", NEW),
            ("a language in version 1", "version 1\nlanguage zh", NEW),
            ("berries in version 1", "version 1\nwood 7\nroots 3\ntree 1", NEW),
        ]);
        for level in 0..=5 {
            let won = [1, 2, 3].map(|other| WON.filter(|_| other < level && level <= 4));
            for (version, expected) in [(1, (1, "en", won)), (2, (2, "zh", [Some(7), None, Some(1)]))] {
                let text = as_is(&format!("version {version}\nlevel {level}\nvolume 2\nlanguage zh\nwood 7\ntree 1"));
                table.hidden(&[&"", &quoted(&text)], expected, || read(&text));
            }
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn any_other_version() {
        let rule = "Nothing is read from a version that the game does not know.";
        table(rule, &[
            ("newer", "version 3\nvolume 1\nlanguage zh\nwood 7\nlevel 3", NEW),
            ("a version that never was", "version 0\nvolume 1\nlanguage zh\nwood 7\nlevel 3", NEW),
        ]).finish();
    }
}

mod speaker {
    use super::*;
    use tunes::{Concert, Ramp, SLACK, effects_heard, ramp, your_effects_heard, your_mix};

    const SILENCE: Ramp = ramp(100, 0);

    /// Only the first case is in the snapshot, by its samples at `shown`.
    fn check(rule: &str, shown: &[usize], concerts: &[Concert]) {
        let mut sounds = Sounds::new(rule, Signal::Sample).tolerance(SLACK);
        for (index, concert) in concerts.iter().enumerate() {
            let (input, expected) = (concert.told(), concert.worked_out());
            match index {
                0 => sounds.row(&[&input], shown, &expected, || concert.yours_after(0)),
                _ => sounds.hidden(&[&input], &expected, || concert.yours_after(0)),
            }
        }
        sounds.finish();
    }

    #[test]
    fn music_loops() {
        check(
            "The music's first sample comes straight after its last, even in the middle of a tick.",
            &[0, 400, 799, 800, 999, 1000, 1400, 1999, 2000],
            &[1000, 800, 801, 799, 300, 1, 2500]
                .map(|length| Concert::new(ramp(length, 30_000), &[], &[1.0; 7])),
        );
    }

    #[test]
    #[rustfmt::skip]
    fn effects_are_added() {
        let (short, long) = (ramp(1000, 9000), ramp(2000, -7000));
        check(
            "An effect is added once, from its first sample to its last.",
            &[799, 800, 1300, 1799, 1800],
            &[
                Concert::new(SILENCE, &[(2, ramp(1000, 30_000))], &[1.0; 4]),
                Concert::new(ramp(900, 5000), &[(1, long), (2, short), (2, short), (3, short)], &[1.0; 5]),
                Concert::new(SILENCE, &[(1, ramp(801, 9000)), (3, ramp(1, 9000))], &[1.0; 4]),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn volume() {
        let effects = [(1, ramp(3000, 8000)), (2, ramp(1500, -9000))];
        check(
            "The music and the effects are multiplied by the tick's volume. At 0 they go on, unheard.",
            &[799, 1599, 2399, 3199],
            &[
                Concert::new(ramp(800, 30_000), &[], &[1.0, 0.5, 0.0, 0.25]),
                Concert::new(ramp(1900, 9000), &effects, &[0.5, 0.0, 1.0, 0.04, 0.64]),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn too_loud() {
        let rule = "Add all the sounds, then multiply by the volume, and only then stop at the ends of an i16's range. \
                    A sum may leave the range on the way. Here each sound is one sample.";
        let mut table = Table::new(rule, &["case", "music", "effects", "volume"], "sample").tolerance(SLACK);
        for (case, music, effects, volume, expected) in [
            ("too high", 30_000, vec![10_000], 1.0, 32_767.0),
            ("too low", -30_000, vec![-10_000], 1.0, -32_768.0),
            ("too high on the way", 30_000, vec![30_000, -30_000], 1.0, 30_000.0),
            ("too low on the way", -30_000, vec![30_000, -30_000, -30_000, 30_000], 1.0, -30_000.0),
            ("too high without the music", -30_000, vec![30_000, 30_000], 1.0, 30_000.0),
            ("too high before the volume", 30_000, vec![30_000], 0.5, 30_000.0),
            ("too high after the volume", 30_000, vec![30_000, 30_000], 0.5, 32_767.0),
        ] {
            table.row(&[&case, &music, &effects, &volume], expected, || your_mix(music, &effects, volume));
        }
        table.finish();
    }

    /// Ten effects, each a tick and a length. Most are long, so that they run out of room.
    fn crowd(dice: &mut Dice) -> Vec<(usize, usize)> {
        let mut tick = 1;
        Vec::from_iter((0..10).map(|index| {
            tick += usize::from(index > 5 && dice.one_in(2));
            let short = dice.pick(&[300, 799, 800, 801, 1600]);
            (tick, if dice.one_in(5) { short } else { 4000 })
        }))
    }

    #[test]
    #[rustfmt::skip]
    fn eight_at_once() {
        let rule = "A ninth effect stops the oldest of the eight. One that has given its last sample takes no room. \
                    The effects are numbered from 1, and `heard` lists those that sound as the last one begins.";
        let mut table = Table::new(rule, &["case", "tick and samples of each"], "heard");
        let told = |effects: &[(usize, usize)]| format!("{effects:?}");
        for (case, second, count, heard) in [
            ("eight effects", 4000, 8, vec![1, 2, 3, 4, 5, 6, 7, 8]),
            ("nine effects", 4000, 9, vec![2, 3, 4, 5, 6, 7, 8, 9]),
            ("ten effects", 4000, 10, vec![3, 4, 5, 6, 7, 8, 9, 10]),
            ("effect 2 has just ended", 800, 9, vec![1, 3, 4, 5, 6, 7, 8, 9]),
            ("effect 2 has one sample left", 801, 9, vec![2, 3, 4, 5, 6, 7, 8, 9]),
        ] {
            let mut effects = Vec::from_iter((0..count).map(|index| (1 + index / 8, 4000)));
            effects[1].1 = second;
            table.row(&[&case, &told(&effects)], heard, || your_effects_heard(&effects));
        }
        let mut dice = Dice::new(24);
        for _ in 0..40 {
            let effects = crowd(&mut dice);
            table.hidden(&[&"", &told(&effects)], effects_heard(&effects), || your_effects_heard(&effects));
        }
        table.finish();
    }

    #[test]
    fn the_others_play_on() {
        let rule =
            "When one effect ends or is stopped, each of the others goes on from its own place.";
        let mut sounds = Sounds::new(rule, Signal::Sample).tolerance(SLACK);
        let mut dice = Dice::new(7);
        for _ in 0..12 {
            let effects = crowd(&mut dice).into_iter();
            let effects = effects.map(|(tick, length)| (tick, ramp(length, dice.int(-2500, 2500))));
            let concert = Concert::new(SILENCE, &Vec::from_iter(effects), &[1.0; 7]);
            let expected = concert.worked_out();
            sounds.hidden(&[&concert.told()], &expected, || concert.yours_after(0));
        }
        sounds.finish();
    }

    #[test]
    fn after_a_rewind() {
        let rule = "Every sound moves on by a tick in each `fill`, even if the tick is not heard. \
                    Here a rewind replays the first 150 ticks, and the samples are counted from there.";
        let effects = [(2, ramp(900, 9000)), (5, ramp(130_000, 9000))];
        let concert = Concert::new(ramp(7001, 9000), &effects, &[1.0; 152]);
        let mut sounds = Sounds::new(rule, Signal::Sample).tolerance(SLACK);
        let expected = &concert.worked_out()[150 * 800..];
        sounds.hidden(&[&concert.told()], expected, || concert.yours_after(150));
        sounds.finish();
    }

    #[test]
    fn with_no_samples_to_fill() {
        let rule = "Every sound moves on by `SAMPLES_PER_TICK` in each `fill`, even if `tick.sound()` is empty. \
                    Here it is empty on the first 2 ticks, and the samples are counted from there.";
        let effects = [(1, ramp(900, 9000)), (2, ramp(2000, 9000))];
        let concert = Concert::new(ramp(1000, 9000), &effects, &[1.0; 4]);
        let mut sounds = Sounds::new(rule, Signal::Sample).tolerance(SLACK);
        let expected = &concert.worked_out()[2 * 800..];
        sounds.hidden(&[&concert.told()], expected, || {
            concert.yours_after_empty(2)
        });
        sounds.finish();
    }
}

mod lines {
    use super::*;
    use chapter24::{first_line, may_break};
    use platform::text_width;
    use saves::quoted;

    const INPUTS: [&str; 3] = ["case", "text", "width"];
    const RESULT: &str = "line, rest";

    fn both((line, rest): (&str, &str)) -> (String, String) {
        (quoted(line), quoted(rest))
    }

    /// Each case's box is as wide as its third text, and `more` pixels.
    fn check(rule: &str, cases: &[(&str, &str, &str, i32, &str)]) {
        let mut table = Table::new(rule, &INPUTS, RESULT);
        for &(case, text, measure, more, line) in cases {
            let width = text_width(measure, 1) + more;
            let expected = both((line, text[line.len()..].trim_start()));
            table.row(&[&case, &quoted(text), &width], expected, || {
                both(first_line(text, width))
            });
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn english() {
        check(
            "The line is the longest that fits, and the spaces at its end are dropped. If none fits, it is the shortest.",
            &[
                ("it all fits", "a long way", "a long way", 0, "a long way"),
                ("a pixel too narrow", "a long way", "a long way", -1, "a long"),
                ("the space need not fit", "a long way", "a long", 0, "a long"),
                ("the word must fit", "a long way", "a long", -1, "a"),
                ("two spaces", "far  off", "far", 3, "far"),
                ("a long first word", "homeward we go", "home", 0, "homeward"),
                ("one long word", "homeward", "home", 0, "homeward"),
                ("no text", "", "home", 0, ""),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn chinese() {
        check(
            "A line is measured by `text_width`, and ends only where `may_break` allows or the text does.",
            &[
                ("it all fits", "家还很远", "家还很远", 0, "家还很远"),
                ("a break with no space", "家还很远", "家还很", 0, "家还很"),
                ("a comma begins no line", "家还很远，快跑", "家还很远", 0, "家还很"),
                ("a comma may end a line", "家还很远，快跑", "家还很远，", 0, "家还很远，"),
                ("English among Chinese", "按Space跳", "按Spa", 0, "按"),
                ("no room at all", "归巢", "", 0, "归"),
            ],
        );
    }

    #[test]
    fn any_text() {
        let rule = "The line is the longest that fits and ends where `may_break` allows. If none fits, it is the shortest.";
        let mut table = Table::new(rule, &["text", "width"], RESULT);
        let pieces = ["a", "nest", "Zoë", "I", "巢", "浆果", "。", "（", "!"];
        let mut dice = Dice::new(24);
        for _ in 0..500 {
            let mut text = dice.pick(&pieces).to_string();
            for _ in 0..dice.int(0, 7) {
                text += dice.pick(&["", "", " ", " ", "  "]);
                text += dice.pick(&pieces);
            }
            let mut ways = Vec::new();
            for (line, rest) in (1..=text.len()).filter_map(|end| text.split_at_checked(end)) {
                let last = line.chars().last().unwrap();
                if rest.chars().next().is_none_or(|next| may_break(last, next)) {
                    ways.push((line.trim_end(), rest));
                }
            }
            let near = text_width(dice.pick(&ways).0, 1);
            let width = near + dice.pick(&[-9, -1, 0, 0, 1, 7]);
            let longest = ways.iter().rfind(|way| text_width(way.0, 1) <= width);
            let expected = both(*longest.unwrap_or(&ways[0]));
            table.hidden(&[&quoted(&text), &width], expected, || {
                both(first_line(&text, width))
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use saves::quoted;
    use visits::{screen, value, visit};

    #[test]
    #[rustfmt::skip]
    fn screens_by_keys_and_by_clicks() {
        let rule = "The keys and the pointer each lead from the title to every menu, and back.";
        let mut table = Table::new(rule, &["moves"], "screen, selected");
        for (moves, expected, selected) in [
            ("down, space", "levels", Some(0)),
            ("down, space, down, space", "levels", Some(1)),
            ("up, enter, escape", "title", Some(2)),
            ("space", "play", None),
            ("space, escape", "pause", Some(0)),
            ("space, enter, enter", "play", None),
            ("space, escape, down, down, space", "options", Some(0)),
            ("space, escape, down, down, space, escape", "pause", Some(2)),
            ("click 1, click 0, click pause", "pause", Some(0)),
            ("click 0, click pause, click 2, click 2", "pause", Some(2)),
            ("click 0, click pause, click 3", "title", Some(0)),
        ] {
            table.row(&[&moves], (expected, selected), || {
                let session = visit(None, moves);
                (screen(&session), value(&session, "selected"))
            });
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn what_is_saved() {
        let rule = "The game goes on from the save, and saves each change of an option, unless the save is newer.";
        let mut table = Table::new(rule, &["save"], "level, saved");
        let moves = "up, space, left, down, space, escape, down, space";
        for (text, level, saved) in [
            (None, 1, "version 2\nvolume 3\nlanguage zh\n"),
            (Some("version 1\nvolume 40\nlevel 2"), 2, "version 2\nvolume 1\nlanguage zh\nwood 0\n"),
            (Some("version 2\nwo#d 5\nroots 3"), 3, "version 2\nvolume 3\nlanguage zh\nroots 3\n"),
            (Some("version 3\nwood 5"), 1, "version 3\nwood 5"),
        ] {
            table.row(&[&text.map(quoted)], (Some(level), Some(quoted(saved))), || {
                let session = visit(text, moves);
                (value(&session, "level"), session.saved().map(quoted))
            });
        }
        table.finish();
    }

    #[test]
    fn every_word_fits() {
        use chapter24::Screen::{Cleared, Ending, Levels, Options, Pause, Title};
        use chapter24::{Item, Language, Progress, TEXT_WIDTH, items, lines, rows};
        use platform::text_width;

        let rule = "In each language, a label fits its row, and a story takes two lines at most.";
        let mut table = Table::new(rule, &["text"], "fits");
        for language in Language::ALL {
            for berries in [[None; 3], [Some(0); 3]] {
                let progress = Progress {
                    language,
                    berries,
                    ..Progress::NEW
                };
                for screen in [Title, Levels, Options, Pause, Cleared, Ending] {
                    for (&item, row) in items(screen).iter().zip(rows(screen)) {
                        // These share their row with a value.
                        let is_shared =
                            matches!(item, Item::Level(_) | Item::Volume | Item::Language);
                        let room = (row.width as i32 - 18) / if is_shared { 2 } else { 1 };
                        let label = item.label(&progress);
                        table.hidden(&[&as_is(label)], true, || text_width(label, 1) <= room);
                    }
                }
            }
            let words = language.words();
            for &story in words
                .stories
                .iter()
                .chain(&[words.ending, words.newer_save])
            {
                table.hidden(&[&as_is(story)], true, || {
                    let widths = lines(story, TEXT_WIDTH).map(|line| text_width(line, 1));
                    let widths = Vec::from_iter(widths);
                    widths.len() <= 2 && widths.iter().all(|&width| width <= TEXT_WIDTH)
                });
            }
        }
        table.finish();
    }

    #[test]
    fn the_volume_is_obeyed() {
        let rule = "The game makes a sound, unless its volume is 0.";
        let mut table = Table::new(rule, &["save"], "heard");
        for (text, expected) in [("volume 1", true), ("volume 0", false)] {
            table.row(&[&text], expected, || {
                let session = visit(Some(text), "down, up, space, space");
                session.sound().iter().any(|&sample| sample != 0)
            });
        }
        table.finish();
    }
}
