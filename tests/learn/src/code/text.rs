//! Plain text.

/// Breaks long lines between words. An indented line is code, and stays as it is.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = |line: &str| {
        textwrap::Options::new(if line.starts_with(' ') {
            usize::MAX
        } else {
            width
        })
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
    };
    let lines = text.lines().flat_map(|it| textwrap::wrap(it, options(it)));
    lines.map(String::from).collect()
}
