// Starts with the whole text, and gives back a character at a time.

pub fn first_line(text: &str, width: i32) -> (&str, &str) {
    let mut best = (text, "");
    let mut after = None;
    for (index, before) in text.char_indices().rev() {
        if text_width(best.0, 1) <= width {
            break;
        }
        if after.is_some_and(|after| may_break(before, after)) {
            let (line, rest) = text.split_at(index + before.len_utf8());
            best = (line.trim(), rest);
        }
        after = Some(before);
    }
    best
}
