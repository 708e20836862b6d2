//! The portable platform, through its public interface. The command line and the window are
//! tested on the real chapters, in `tests/project`.

mod drawing;
mod images;
mod scripts;
mod sessions;
mod toy;
mod traces;
