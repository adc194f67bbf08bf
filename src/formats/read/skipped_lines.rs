//! Checks that the lines which a reader skipped as a title or notes look less like a maze than the lines that it kept.

use std::ops::RangeInclusive;

use super::{
    characters::{self, Symbol},
    text::{Line, Text},
};
use crate::formats::base::{Cause, ReadError};

/// Consecutive skipped lines that are not prose and have equally many entries.
#[derive(Clone, Copy)]
struct LineRun<'a> {
    first: Line<'a>,
    width: usize,
    height: usize,
}

/// Refuses `text` if a run of three or more skipped lines has more entries than the lines whose numbers are in `kept`.
/// If only one line was kept, a run of any height is enough, and so is an equal number of entries.
pub(in crate::formats) fn check(text: &Text, kept: &RangeInclusive<usize>) -> Result<(), ReadError> {
    let mut largest: Option<LineRun> = None;
    let mut current: Option<LineRun> = None;
    let is_one_line = kept.start() == kept.end();
    for line in text.lines().filter(|line| !kept.contains(&line.number)) {
        current = match (current, entry_count(line).filter(|_| !is_prose_or_rule(line))) {
            (_, None) => None,
            (Some(run), Some(width)) if run.width == width => Some(LineRun { height: run.height + 1, ..run }),
            (_, Some(width)) => Some(LineRun { first: line, width, height: 1 }),
        };
        let could_be_a_maze = |run: &LineRun| run.height > 2 || is_one_line;
        largest = largest.into_iter().chain(current.filter(could_be_a_maze)).max_by_key(LineRun::area);
    }
    let Some(run) = largest else { return Ok(()) };
    let kept_area: usize = text.lines().filter(|line| kept.contains(&line.number)).filter_map(entry_count).sum();
    if run.area() > kept_area || is_one_line && run.area() == kept_area {
        return Err(Cause::SkippedLargerMaze(*kept.start()).at(run.first.place(run.first.indent())));
    }
    Ok(())
}

impl LineRun<'_> {
    fn area(&self) -> usize {
        self.width * self.height
    }
}

/// Counts the entries of a line that is a list of numbers or single characters, and the characters of any other line.
/// Returns `None` if there is only one.
fn entry_count(line: Line) -> Option<usize> {
    let words =
        || line.text.split(|c: char| c.is_whitespace() || ",;[]{}()\"".contains(c)).filter(|word| !word.is_empty());
    let is_a_list = words().nth(1).is_some() && words().all(|word| word.len() == 1 || word.parse::<f64>().is_ok());
    Some(if is_a_list { words().count() } else { line.text.trim().chars().count() }).filter(|&count| count > 1)
}

/// Whether a line has words, or repeats one character as a rule under a title does.
fn is_prose_or_rule(line: Line) -> bool {
    let symbols: Vec<Symbol> = line.text.trim().chars().take(1000).map(characters::symbol_of).collect();
    let is_hexadecimal = symbols.iter().all(u8::is_ascii_hexdigit);
    let is_a_word = |letters: &[Symbol]| {
        letters.len() > 2
            && letters.windows(3).any(|three| three[0] != three[1] && three[1] != three[2] && three[0] != three[2])
    };
    let has_words = symbols.split(|symbol| !symbol.is_ascii_alphabetic()).any(is_a_word);
    has_words && !is_hexadecimal || symbols.iter().all(|&symbol| symbol == symbols[0])
}
