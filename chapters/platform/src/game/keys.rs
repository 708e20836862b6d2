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
        }
    };
}
#[cfg(not(target_family = "wasm"))]
pub(crate) use key_table;

macro_rules! make_keys {
    ($(#[$doc:meta] $key:ident $name:literal [$($place:ident $code:literal $sign:literal),+])+) => {
        /// A key that a game can ask for with [`App::keys`](crate::App::keys).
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
                    $(Key::$key => &[$(Place { name: stringify!($place), code: $code, sign: $sign }),+]),+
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
pub(crate) struct ByKey<T>([T; Key::TABLE.len()]);

// An array has a default only up to a length of 32.
impl<T: Default> Default for ByKey<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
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
