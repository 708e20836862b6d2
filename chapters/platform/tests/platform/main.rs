//! The portable platform, through its public interface. The command line and the window are
//! tested on the real chapters, in `tests/fledgling/end_to_end`.

mod actions;
mod best_scores;
mod cameras;
mod drawing;
mod file_kinds;
mod hands;
mod images;
mod keys;
#[cfg(feature = "ogg")]
mod ogg_files;
mod saves;
mod scripts;
mod seeks;
mod sessions;
mod sizes;
mod sounds;
mod text;
mod toy;
mod traces;
#[cfg(feature = "sound")]
mod wav_files;
