//! The example against the Tiled editor's own drawing, and against maps that it must refuse.

mod drawing;
mod maps;
mod playing;
mod refusals;
