//! What holds for chapter 22's reference, its level and its art, and not for every right answer.

use chapter05::draw_image;
use chapter22::{Backdrop, Legend, Map, Scene, Scenery};
use checks::{Dice, allocations};
use platform::{Canvas, Game, Image, Input, Key, Options, Report, Session, Tick};

const LEVEL: &str = include_str!("../../../../chapters/chapter22/assets/level.txt");

fn map(text: &str) -> Map {
    Map::parse("level.txt", text, "#=@*F").unwrap()
}

#[test]
fn a_drift_to_the_signpost_allocates_nothing() {
    let mut session = Session::new(chapter22::app(), Options::default()).unwrap();
    let mut canvas = Canvas::new(384, 216);
    session.key_down(Key::Right);
    let mut seen = Vec::new();
    for tick in 0..900 {
        // Along the top of the wood, and then down its far side.
        match tick {
            70 => session.key_down(Key::Up),
            550 => session.key_up(Key::Up),
            650 => session.key_up(Key::Right),
            651 => session.key_down(Key::Down),
            830 => session.key_down(Key::Left),
            _ => {}
        }
        session.show_hitboxes(tick % 2 == 0);
        let count = allocations(|| {
            session.tick(&Input::NONE).unwrap();
            session.draw(&mut canvas);
        });
        if tick >= 40 {
            assert_eq!(count, 0, "allocations on tick {tick}");
            seen.extend_from_slice(session.report().events());
        }
    }
    assert!(
        seen.contains(&"berry") && seen.contains(&"arrived"),
        "{seen:?}"
    );
}

#[test]
fn every_berry_and_the_signpost_can_be_reached() {
    let mut map = map(LEVEL);
    map.only('F').unwrap();
    let start = map.only('@').unwrap();
    // The chick fits in a tile. Fill all that it can get to with ground.
    let mut places = vec![(start.column, start.row)];
    while let Some((x, y)) = places.pop() {
        if map.has(x, y) && map.at(x, y) != '#' {
            map.set(x, y, '#');
            places.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    assert_eq!(map.find('*').chain(map.find('F')).next(), None);
}

#[test]
fn a_larger_map_reports_and_shows_no_more() {
    let beyond = LEVEL.replace('@', ".");
    let wide = LEVEL.lines().zip(beyond.lines());
    let wide = String::from_iter(wide.map(|(near, far)| format!("{near}{}\n", far.repeat(9))));
    let [small, large] = [LEVEL, &wide].map(|text| {
        let mut scene = Scene::with_map(map(text)).unwrap();
        for _ in 0..150 {
            scene.on_tick(&mut Tick::new().holding(Key::Right));
        }
        let mut canvas = Canvas::new(384, 216);
        scene.draw(&mut canvas);
        // The count of berries is in the top rows.
        (Report::of(&scene), canvas.pixels.split_off(384 * 20))
    });
    assert!(small == large);
}

#[test]
fn a_backdrop_equals_its_layers_drawn_plainly() {
    let mut dice = Dice::new(22);
    for _ in 0..300 {
        let mut image = |alphas: &[u32], width, height| {
            let pixels = (0..width * height).map(|_| dice.pick(alphas) << 24 | dice.colour());
            Image::new(width, height, pixels.collect())
        };
        let sky = image(&[255], 12, 6);
        let (far, near) = (image(&[0, 255], 5, 8), image(&[0, 0, 99, 255], 17, 4));
        let camera_x = dice.int(-99, 99);

        let mut expected = Canvas::new(12, 6);
        draw_image(&mut expected, &sky, 0, 0);
        for (layer, slower) in [(&far, 4), (&near, 2)] {
            for copy in -20..20 {
                let x = copy * layer.width() - camera_x.div_euclid(slower);
                draw_image(&mut expected, layer, x, 6 - layer.height());
            }
        }
        let mut canvas = Canvas::new(12, 6);
        Backdrop::new(sky, far, near).draw(&mut canvas, camera_x as f32);
        assert_eq!(canvas.to_png(), expected.to_png(), "at {camera_x}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let refusal = |text| Scene::with_map(map(text)).unwrap_err().to_string();
    assert_eq!(refusal("*\n#"), "the map needs one '@', and has none");
    assert_eq!(
        refusal("@\n..@"),
        "the map needs one '@', and has a second at row 2, column 3"
    );

    let clear = |width, height| Image::new(width, height, vec![0; (width * height) as usize]);
    let scenery = |tiles, props| {
        let backdrop = Backdrop::new(clear(1, 1), clear(1, 1), clear(1, 1));
        let legend = Legend {
            ground: '#',
            branch: '=',
            props,
        };
        Scenery::new(&tiles, backdrop, legend)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        scenery(clear(128, 48), &[]),
        "the sheet of tiles has 24 frames, and the scenery needs 32"
    );
    assert_eq!(
        scenery(clear(128, 64), &[('!', 32)]),
        "the sheet of tiles has 32 frames, and the scenery needs 33"
    );
}
