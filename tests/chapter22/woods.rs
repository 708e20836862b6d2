//! Woods of the checks' own, since a learner may change the chapter's level and its art.

use chapter22::{Backdrop, Legend, Map, Scene, Scenery};
use checks::{Played, play_ticks};
use platform::{Canvas, Image, Key, Rect, Tick};

pub fn wood(text: &str) -> Scene {
    Scene::with_map(Map::parse("wood.txt", text, "#=@*F").unwrap()).unwrap()
}

/// Open air, with the start in column 2 of row 3.
pub fn open_air(columns: usize, rows: usize) -> Scene {
    let below = format!("{}\n", ".".repeat(columns)).repeat(rows - 4);
    wood(&format!("\n\n\n..@\n{below}"))
}

/// Plays with `keys` held all the time.
pub fn holding(scene: &mut Scene, keys: &[Key], ticks: usize) -> Played {
    play_ticks(scene, ticks, &mut |_, _| {
        keys.iter()
            .fold(Tick::new(), |tick, &key| tick.holding(key))
    })
}

/// The frame that the scenery draws at each of these pixels of `view`, if any.
pub fn frames_at(text: &str, view: Rect, pixels: &[(usize, usize)]) -> Vec<Option<u32>> {
    const SKY: u32 = 0xff_ffff;
    // A sheet of one column, in which a frame's colour is its number.
    let numbered = (0..32 * 256).map(|pixel| 0xff00_0000 | (pixel / 256));
    let nothing = || Image::new(1, 1, vec![0]);
    let sky = Image::new(128, 64, vec![0xff00_0000 | SKY; 128 * 64]);
    let legend = Legend {
        ground: 'G',
        branch: 'b',
        props: &[('!', 20)],
    };
    let backdrop = Backdrop::new(sky, nothing(), nothing());
    let scenery = Scenery::new(&Image::new(16, 512, numbered.collect()), backdrop, legend).unwrap();
    let mut canvas = Canvas::new(128, 64);
    scenery.draw(
        &mut canvas,
        &Map::parse("a.txt", text, "Gb!").unwrap(),
        view,
    );
    let frame =
        |&(x, y): &(usize, usize)| Some(canvas.pixels[y * 128 + x] & SKY).filter(|&it| it != SKY);
    pixels.iter().map(frame).collect()
}
