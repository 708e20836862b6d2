//! The one table of keys. Scripts, `--help`, a window and a page all go by it.

use std::ops::{Index, IndexMut};

/// Hands the table to another macro, which makes what it needs from the rows.
///
/// A row is a [`Key`], its name in a script, and its places on a keyboard, its own first. A place
/// is its name in a window, its `code` in a browser, and the sign that a page shows for it.
macro_rules! key_table {
    ($make:ident) => {
        $make! {
            /// The left arrow, or A.
            Left "left" [Left "ArrowLeft" "←", A "KeyA" "A"]
            /// The right arrow, or D.
            Right "right" [Right "ArrowRight" "→", D "KeyD" "D"]
            /// The up arrow, or W.
            Up "up" [Up "ArrowUp" "↑", W "KeyW" "W"]
            /// The down arrow, or S.
            Down "down" [Down "ArrowDown" "↓", S "KeyS" "S"]
            /// The space bar.
            Space "space" [Space "Space" "Space"]
            /// Where an English keyboard has A.
            A "a" [A "KeyA" "A"]
            /// Where an English keyboard has B.
            B "b" [B "KeyB" "B"]
            /// Where an English keyboard has C.
            C "c" [C "KeyC" "C"]
            /// Where an English keyboard has D.
            D "d" [D "KeyD" "D"]
            /// Where an English keyboard has E.
            E "e" [E "KeyE" "E"]
            /// Where an English keyboard has F.
            F "f" [F "KeyF" "F"]
            /// Where an English keyboard has G.
            G "g" [G "KeyG" "G"]
            /// Where an English keyboard has H.
            H "h" [H "KeyH" "H"]
            /// Where an English keyboard has I.
            I "i" [I "KeyI" "I"]
            /// Where an English keyboard has J.
            J "j" [J "KeyJ" "J"]
            /// Where an English keyboard has K.
            K "k" [K "KeyK" "K"]
            /// Where an English keyboard has L.
            L "l" [L "KeyL" "L"]
            /// Where an English keyboard has M.
            M "m" [M "KeyM" "M"]
            /// Where an English keyboard has N.
            N "n" [N "KeyN" "N"]
            /// Where an English keyboard has O.
            O "o" [O "KeyO" "O"]
            /// Where an English keyboard has P.
            P "p" [P "KeyP" "P"]
            /// Where an English keyboard has Q.
            Q "q" [Q "KeyQ" "Q"]
            /// Where an English keyboard has R.
            R "r" [R "KeyR" "R"]
            /// Where an English keyboard has S.
            S "s" [S "KeyS" "S"]
            /// Where an English keyboard has T.
            T "t" [T "KeyT" "T"]
            /// Where an English keyboard has U.
            U "u" [U "KeyU" "U"]
            /// Where an English keyboard has V.
            V "v" [V "KeyV" "V"]
            /// Where an English keyboard has W.
            W "w" [W "KeyW" "W"]
            /// Where an English keyboard has X.
            X "x" [X "KeyX" "X"]
            /// Where an English keyboard has Y.
            Y "y" [Y "KeyY" "Y"]
            /// Where an English keyboard has Z.
            Z "z" [Z "KeyZ" "Z"]
            /// The 0 above the letters.
            Digit0 "digit0" [Key0 "Digit0" "0"]
            /// The 1 above the letters.
            Digit1 "digit1" [Key1 "Digit1" "1"]
            /// The 2 above the letters.
            Digit2 "digit2" [Key2 "Digit2" "2"]
            /// The 3 above the letters.
            Digit3 "digit3" [Key3 "Digit3" "3"]
            /// The 4 above the letters.
            Digit4 "digit4" [Key4 "Digit4" "4"]
            /// The 5 above the letters.
            Digit5 "digit5" [Key5 "Digit5" "5"]
            /// The 6 above the letters.
            Digit6 "digit6" [Key6 "Digit6" "6"]
            /// The 7 above the letters.
            Digit7 "digit7" [Key7 "Digit7" "7"]
            /// The 8 above the letters.
            Digit8 "digit8" [Key8 "Digit8" "8"]
            /// The 9 above the letters.
            Digit9 "digit9" [Key9 "Digit9" "9"]
            /// Either Enter.
            Enter "enter" [Enter "Enter" "Enter", NumPadEnter "NumpadEnter" "Enter"]
            /// Esc.
            Escape "escape" [Escape "Escape" "Esc"]
            /// Either Shift.
            Shift "shift" [LeftShift "ShiftLeft" "Shift", RightShift "ShiftRight" "Shift"]
            /// Backspace.
            Backspace "backspace" [Backspace "Backspace" "Backspace"]
            /// The left mouse button, or a finger.
            MouseLeft "mouse-left" []
            /// The right mouse button.
            MouseRight "mouse-right" []
        }
    };
}
#[cfg(not(target_family = "wasm"))]
pub(crate) use key_table;

macro_rules! make_keys {
    ($(#[$doc:meta] $key:ident $name:literal [$($place:ident $code:literal $sign:literal),*])+) => {
        /// A key that a game can ask for with [`App::keys`](crate::App::keys). It is a place on the
        /// keyboard, whatever the layout prints there, or a button of the mouse.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Key {
            $(#[$doc] $key),+
        }

        impl Key {
            /// Every key of the table, in its order.
            pub(crate) const TABLE: &[Key] = &[$(Key::$key),+];

            const NAMES: &[&str] = &[$($name),+];

            /// Where it is on a keyboard. Any place after the first stands in for it.
            pub(crate) const fn places(self) -> &'static [Place] {
                match self {
                    $(Key::$key => &[$(Place { name: stringify!($place), code: $code, sign: $sign }),*]),+
                }
            }
        }
    };
}
key_table!(make_keys);

impl Key {
    /// The four arrows.
    pub const ARROWS: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down];
    /// The four arrows and Space.
    pub const ALL: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down, Key::Space];

    /// The key's name in a script, such as `left`.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Its part of a set of keys.
    pub(crate) const fn bit(self) -> u64 {
        1 << self as u32
    }

    pub(crate) fn is_mouse(self) -> bool {
        self.places().is_empty()
    }
}

/// A place on a keyboard.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub name: &'static str,
    pub code: &'static str,
    pub sign: &'static str,
}

/// Something for each key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ByKey<T>(pub [T; Key::TABLE.len()]);

// An array has a default only up to a length of 32. Each tick makes several, so they are copied.
impl<T: Default + Copy> Default for ByKey<T> {
    fn default() -> Self {
        Self([T::default(); _])
    }
}

impl<T> Index<Key> for ByKey<T> {
    type Output = T;

    fn index(&self, key: Key) -> &T {
        &self.0[key as usize]
    }
}

impl<T> IndexMut<Key> for ByKey<T> {
    fn index_mut(&mut self, key: Key) -> &mut T {
        &mut self.0[key as usize]
    }
}
