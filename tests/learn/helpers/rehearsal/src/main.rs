//! `fledgling-rehearsal FILE FRAMES` plays a WebAssembly module for at most that many frames, and
//! prints a line of JSON on how it went.
//!
//! | Key | Holds |
//! |---|---|
//! | `title` | The game's title, if it got as far as giving one |
//! | `frames` | How many were played |
//! | `imports` | The modules whose functions it needs, if there are any |
//! | `failure` | The words of a panic or an error, if there was one |
//! | `blank` | Whether every picture was of one and the same colour, and there was no sound |
//! | `warnings` | The lines that a page would have put in its console |

mod module;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use module::{Module, Stop};

/// Enough for a second or two of interpreting.
const FUEL: u64 = 4_000_000_000;
const MICROSECONDS: u32 = 16_667;
/// Fewer frames than this say too little of the picture.
const LEAST_FOR_BLANK: u32 = 600;

#[derive(Default)]
struct Seen {
    title: Value,
    frames: u32,
    /// No more than two.
    colours: BTreeSet<[u8; 4]>,
    has_sounded: bool,
    warnings: String,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let word = |index| std::env::args_os().nth(index).unwrap_or_default();
    let (bytes, frames) = (std::fs::read(word(1))?, word(2).to_string_lossy().parse()?);
    let mut seen = Seen::default();
    let end = play(&bytes, frames, &mut seen);
    let is_blank = seen.frames >= LEAST_FOR_BLANK && seen.colours.len() == 1 && !seen.has_sounded;
    let mut result = json!({ "title": seen.title, "frames": seen.frames, "blank": is_blank });
    result["warnings"] = seen.warnings.into();
    match end {
        Err(Stop::Imports(modules)) => result["imports"] = modules.into(),
        Err(Stop::Failed(cause)) => result["failure"] = cause.into(),
        Ok(()) | Err(Stop::OutOfFuel) => {}
    }
    println!("{result}");
    Ok(())
}

fn play(bytes: &[u8], frames: u32, seen: &mut Seen) -> Result<(), Stop> {
    let mut game = Module::start(bytes, FUEL)?;
    let about = game.call("describe_app", ())?;
    seen.title = about["title"].clone();
    let [width, height] = ["width", "height"].map(|side| about[side].as_u64().unwrap_or(0));
    let keys = Keys::of(&about);
    game.call("open_app", (1_u32, 0_u32))?;

    for frame in 0..frames {
        act(&mut game, &keys, frame, (width as f32, height as f32))?;
        let status = game.call("advance", MICROSECONDS)?;
        if let Some(samples @ 1..) = status["samples"].as_u64() {
            let sound = game.bytes("take_sound", samples as usize * size_of::<f32>())?;
            seen.has_sounded |= sound.iter().any(|&byte| byte != 0);
        }
        // Drawing is the slow part, so pictures grow rarer.
        if frame % (15 + frame / 600 * 90) == 0 {
            let picture = game.bytes("draw", (width * height * 4) as usize)?;
            // While the game waits, the platform may draw a prompt over it.
            let is_games = status["waiting"] != true;
            for &colour in picture.as_chunks().0.iter().filter(|_| is_games) {
                if seen.colours.len() == 2 {
                    break;
                }
                seen.colours.insert(colour);
            }
            // A touch screen may have a prompt of its own.
            if frame == 0 {
                game.call("set_touch", 1_u32)?;
                game.bytes("draw", 0)?;
                game.call("set_touch", 0_u32)?;
            }
            seen.warnings += game.call("take_warnings", ())?.as_str().unwrap_or_default();
        }
        seen.frames += 1;
    }
    game.call("restart", ()).map(drop)
}

/// The numbers that the module gives its keys.
struct Keys {
    space: Option<u32>,
    /// The others that the game lists.
    others: Vec<u32>,
}

impl Keys {
    fn of(about: &Value) -> Keys {
        let list = |name: &str| about[name].as_array().into_iter().flatten();
        let number = |key: &Value| {
            let place = list("places").find(|place| place["key"] == *key)?;
            Some(place["number"].as_u64()? as u32)
        };
        let space = json!("space");
        let others = list("keys").filter(|&key| *key != space);
        Keys {
            space: number(&space),
            others: others.filter_map(number).collect(),
        }
    }
}

/// Plays as somebody would who has not read the rules: the button, the other keys in turn, and a
/// click now and then near the middle.
fn act(
    game: &mut Module,
    keys: &Keys,
    frame: u32,
    (width, height): (f32, f32),
) -> Result<(), Stop> {
    match (frame % 35, keys.space) {
        (10, Some(key)) => _ = game.call("key_down", key)?,
        (14, Some(key)) => _ = game.call("key_up", key)?,
        _ => {}
    }
    match (
        frame % 60,
        keys.others.iter().cycle().nth(frame as usize / 60),
    ) {
        (20, Some(&key)) => _ = game.call("key_down", key)?,
        (50, Some(&key)) => _ = game.call("key_up", key)?,
        _ => {}
    }
    if frame % 100 == 99 {
        let part = |steps: u32| 0.25 + (frame / 100 % steps) as f32 / (2 * steps) as f32;
        game.call("click", (width * part(5), height * part(7)))?;
    }
    Ok(())
}
