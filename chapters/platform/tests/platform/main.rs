//! The portable platform, through its public interface. The command line and the window are
//! tested on the real chapters, in `tests/fledgling/end_to_end`.

mod actions;
mod best_scores;
mod cameras;
mod drawing;
mod hands;
mod images;
mod keys;
mod saves;
mod scripts;
mod sessions;
mod sizes;
mod sounds;
mod toy;
mod traces;
