//! The web host's scripts, as they go into a page.

/// Each script comes after those that it imports.
pub(super) const HOST: [&str; 17] = [
    "words.js",
    "best.js",
    "fingers.js",
    "keys.js",
    "sides.js",
    "gamepads.js",
    "hints.js",
    "mute.js",
    "pointer.js",
    "save.js",
    "screen.js",
    "sight.js",
    "speaker.js",
    "typing.js",
    "rust.js",
    "host.js",
    "pad.js",
];
/// What an exported page adds to them.
pub(super) const EXPORTED: [&str; 2] = ["page/layout.js", "page/page.js"];
/// What the page of `cargo learn watch` adds.
pub(super) const WATCHED: [&str; 9] = [
    "elements.js",
    "seeker.js",
    "debugging.js",
    "timeline.js",
    "watch/server.js",
    "watch/build.js",
    "watch/run.js",
    "watch/view.js",
    "watch/watch.js",
];

/// Leaves out each comment that begins a line. These are a third of what a reader would download of the
/// scripts and style sheets. The lines keep their numbers, so an error still names its place in the source.
pub fn without_comments(script: &str) -> String {
    let mut kept = String::new();
    let mut is_in_block = false;
    for line in script.lines().map(str::trim) {
        let is_block = is_in_block || line.starts_with("/*");
        let code = match line.split_once("*/") {
            Some((_, after)) if is_block => after,
            _ if is_block || line.starts_with("//") => "",
            _ => line,
        };
        is_in_block = is_block && !line.contains("*/");
        kept.extend([code, "\n"]);
    }
    kept
}
