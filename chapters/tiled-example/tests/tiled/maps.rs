//! Small maps, written for a test.

use std::fs;
use std::path::PathBuf;

use platform::Canvas;
use tempfile::TempDir;

/// The bits of a tile's number that flip it.
pub const HORIZONTAL: u32 = 1 << 31;
pub const VERTICAL: u32 = 1 << 30;
pub const DIAGONAL: u32 = 1 << 29;

/// Two tiles of 16 x 16, side by side, and an object. Tests change a part of it.
pub const PLAIN: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16" infinite="0">
 <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="16" columns="4">
  <image source="sheet.png" width="64" height="64"/>
 </tileset>
 <layer name="Ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
 <objectgroup name="Things">
  <object id="7" gid="3" x="8" y="24" width="16" height="16"/>
 </objectgroup>
</map>
"#;

/// The colour of `sheet.png` at one place. No two are alike, so every wrong flip shows.
pub fn colour_at(x: u32, y: u32) -> u32 {
    (x * 4) << 16 | (y * 4) << 8 | 0x80
}

/// A folder that holds `sheet.png`.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        let mut sheet = Canvas::new(64, 64);
        sheet.pixels = (0..64 * 64).map(|at| colour_at(at % 64, at / 64)).collect();
        folder.write("sheet.png", sheet.to_png().unwrap());
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    /// [`PLAIN`], with the first of each pair of texts replaced by the second.
    pub fn map(&self, changes: &[(&str, &str)]) -> PathBuf {
        let mut text = PLAIN.to_string();
        for (old, new) in changes {
            assert!(text.contains(old), "the map has no {old}");
            text = text.replacen(old, new, 1);
        }
        self.write("map.tmx", text)
    }
}
