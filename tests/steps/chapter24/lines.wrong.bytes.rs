// Counts bytes, and takes each for 6 pixels.

pub fn first_line(text: &str, width: i32) -> (&str, &str) {
    // ANCHOR: mistake
    let room = (width / 6) as usize;
    if text.len() <= room {
        return (text, "");
    }
    let end = text[..room].rfind(' ').unwrap_or(room);
    // ANCHOR_END: mistake
    (&text[..end], text[end..].trim_start())
}
