//! Runs a command, and keeps what it printed.

use anyhow::{Result, ensure};

use super::executable::Executable;
use super::list::{Figure, Output, Program};
use super::process::printed_by;
use super::stage::Stage;
use crate::Checkout;

/// Each of a figure's files, and what belongs in it: the command as a reader types it, then its output.
pub fn capture(
    checkout: &Checkout,
    figure: &Figure,
    output: &Output,
) -> Result<Vec<(String, String)>> {
    let program = &figure.program;
    let (languages, files): (Vec<_>, Vec<_>) = figure.versions().into_iter().unzip();
    let (typed, printed) = match (&output.run, &output.diff) {
        (Some(flags), _) => (
            typed_run(program, flags),
            vec![run(checkout, program, flags)?],
        ),
        (None, Some(test)) => {
            let typed = format!("cargo test -p {} {test}", program.package());
            (typed, vec![Stage::of(checkout, program)?.diff(test)?])
        }
        (None, None) => {
            let typed = format!("cargo learn check {}", program.chapter.typed());
            (typed, Stage::of(checkout, program)?.check(&languages)?)
        }
    };
    let quoted = printed.iter().map(|it| quote(&typed, it, output));
    Ok(files.into_iter().zip(quoted).collect())
}

fn quote(typed: &str, printed: &str, output: &Output) -> String {
    let lines: Vec<&str> = printed.trim_end().lines().map(str::trim_end).collect();
    let shown = shortened(&lines, output.first, output.last).join("\n");
    format!("$ {typed}\n{shown}").trim_end().to_string() + "\n"
}

fn typed_run(program: &Program, flags: &str) -> String {
    let example = program
        .example
        .as_ref()
        .map(|it| format!(" --example {it}"));
    let (package, example) = (program.package(), example.unwrap_or_default());
    if program.is_altered() && example.is_empty() {
        format!("cargo learn run {} -- {flags}", program.chapter.typed())
    } else {
        format!("cargo run -p {package}{example} -- {flags}")
    }
}

fn run(checkout: &Checkout, program: &Program, flags: &str) -> Result<String> {
    let flags: Vec<&str> = flags.split_whitespace().collect();
    ensure!(
        flags.contains(&"--headless") || flags.contains(&"--help"),
        "`run` needs --headless or --help, or it would open a window"
    );
    let executable = Executable::build(checkout, program)?;
    let mut command = executable.command();
    command.args(flags);
    Ok(printed_by(command)?.1)
}

fn shortened<'a>(lines: &[&'a str], first: Option<usize>, last: Option<usize>) -> Vec<&'a str> {
    let (head, tail) = (first.unwrap_or(0), last.unwrap_or(0));
    if first.or(last).is_none() || head.saturating_add(tail) >= lines.len() {
        return lines.to_vec();
    }
    [&lines[..head], &["..."], &lines[lines.len() - tail..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_stand_only_where_lines_were_left_out() {
        let lines = ["a", "b", "c", "d"];
        assert_eq!(shortened(&lines, None, None), lines);
        assert_eq!(shortened(&lines, Some(2), Some(2)), lines);
        assert_eq!(shortened(&lines, None, Some(1)), ["...", "d"]);
        assert_eq!(shortened(&lines, Some(1), Some(2)), ["a", "...", "c", "d"]);
    }
}
