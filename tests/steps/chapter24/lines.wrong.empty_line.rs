// Gives an empty line when none fits.

pub fn first_line(text: &str, width: i32) -> (&str, &str) {
    let neighbours = text.chars().zip(text.char_indices().skip(1));
    let ends = neighbours
        .filter(|&(before, (_, after))| may_break(before, after))
        .map(|(_, (index, _))| index)
        .chain([text.len()]);
    let fitting = ends.take_while(|&end| text_width(text[..end].trim_end(), 1) <= width);
    let (line, rest) = text.split_at(fitting.last().unwrap_or(0));
    (line.trim_end(), rest)
}
