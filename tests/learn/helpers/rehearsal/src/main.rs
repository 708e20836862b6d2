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
mod stranger;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use module::{Module, Stop};
use stranger::Stranger;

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
    let stranger = Stranger::new(&about);
    // It is given no saved game, and what it saves is dropped.
    game.call("open_app", (1_u32, 0_u32, 0_u32))?;

    for frame in 0..frames {
        stranger.act(&mut game, frame)?;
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
