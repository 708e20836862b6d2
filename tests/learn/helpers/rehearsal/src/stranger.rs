//! Plays as somebody would who has not read the rules.

use serde_json::Value;

use crate::module::{Module, Stop};

/// One of these is typed at a time. The last two are of several bytes, and every game can draw them.
const TEXTS: [&str; 5] = ["a", "Z 7", "-", "é", "€"];
/// As the module's `button` numbers them.
const LEFT: u32 = 0;
const RIGHT: u32 = 1;

pub struct Stranger {
    /// The number that the module gives this key.
    space: Option<u32>,
    /// The same for the other keys of the keyboard that the game lists.
    others: Vec<u32>,
    drags: bool,
    has_right_button: bool,
    types: bool,
    size: [f32; 2],
}

impl Stranger {
    /// `about` is what the app says of itself.
    pub fn new(about: &Value) -> Stranger {
        let list = |name: &str| about[name].as_array().into_iter().flatten();
        let number = |key: &str| {
            let place = list("places").find(|place| place["key"] == key)?;
            Some(place["number"].as_u64()? as u32)
        };
        let keys = || list("keys").filter_map(Value::as_str);
        Stranger {
            space: number("space"),
            others: keys()
                .filter(|&key| key != "space")
                .filter_map(number)
                .collect(),
            drags: keys().any(|key| key == "mouse-left"),
            has_right_button: keys().any(|key| key == "mouse-right"),
            types: about["typing"] == true,
            size: ["width", "height"].map(|side| about[side].as_f64().unwrap_or(0.0) as f32),
        }
    }

    /// Does what comes before this frame.
    pub fn act(&self, game: &mut Module, frame: u32) -> Result<(), Stop> {
        self.press_keys(game, frame)?;
        self.use_mouse(game, frame)?;
        if self.types && frame % 25 == 24 {
            game.give_text(TEXTS[frame as usize / 25 % TEXTS.len()])?;
            game.call("type_text", ())?;
        }
        Ok(())
    }

    /// The button, and the other keys in turn. Many keys take shorter turns, so that each gets one.
    fn press_keys(&self, game: &mut Module, frame: u32) -> Result<(), Stop> {
        match (frame % 35, self.space) {
            (10, Some(key)) => _ = game.call("key_down", key)?,
            (14, Some(key)) => _ = game.call("key_up", key)?,
            _ => {}
        }
        let turn = (240 / self.others.len().max(4) as u32).max(6);
        match (
            frame % turn,
            self.others.iter().cycle().nth((frame / turn) as usize),
        ) {
            (now, Some(&key)) if now == turn / 3 => _ = game.call("key_down", key)?,
            (now, Some(&key)) if now == turn * 5 / 6 => _ = game.call("key_up", key)?,
            _ => {}
        }
        Ok(())
    }

    /// A click near the middle now and then, or a drag from there to anywhere, with a right click
    /// during one or after it. The wheel turns both ways.
    fn use_mouse(&self, game: &mut Module, frame: u32) -> Result<(), Stop> {
        let round = frame / 100;
        let [width, height] = self.size;
        let part = |steps: u32| (round % steps) as f32 / steps as f32;
        let near_middle = (
            width * (0.25 + part(5) / 2.0),
            height * (0.25 + part(7) / 2.0),
        );
        let right_click = if round.is_multiple_of(2) { 50 } else { 20 };
        match frame % 100 {
            99 => {
                game.call("point", near_middle)?;
                game.call("button", (LEFT, 1_u32))?;
                if !self.drags {
                    game.call("button", (LEFT, 0_u32))?;
                }
            }
            10 if self.drags => _ = game.call("point", near_middle)?,
            // This is sometimes an edge of the world.
            25 if self.drags => {
                _ = game.call("point", (width * part(4) * 1.4, height * part(3) * 1.5))?
            }
            30 if self.drags => _ = game.call("button", (LEFT, 0_u32))?,
            now if self.has_right_button && (now == right_click || now == right_click + 3) => {
                game.call("button", (RIGHT, u32::from(now == right_click)))?;
            }
            70 => _ = game.call("wheel", [1_i32, -3, 1, 2][round as usize % 4])?,
            _ => {}
        }
        Ok(())
    }
}
