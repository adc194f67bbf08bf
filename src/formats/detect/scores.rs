//! Scores how much the beginning of a text looks like each text format.
//!
//! A score is roughly the number of characters that the format would take for the maze, or 0 if it finds no maze.

use crate::formats::{
    base::Hints,
    read::{
        box_drawing,
        grid::{self, layout::Layout},
        micromouse, moving_ai,
        text::{Line, Sample, Text},
        underscores, wall_text,
    },
};

/// Scores wall text, in which lines such as `+--+--+` alternate with lines such as `|  |  |`. Only lines of the first
/// kind count towards the score.
pub(super) fn wall_text(head: &Text) -> usize {
    total_length(&wall_text::post_lines(head))
}

pub(super) fn box_drawing(head: &Text) -> usize {
    let drawn = || head.whole().chars().filter(|&character| box_drawing::is_box_character(character));
    let is_a_junction =
        |&character: &char| box_drawing::has_vertical_arm(character) && box_drawing::has_horizontal_arm(character);
    // A box round a title has only its four corners.
    let has_inner_walls = drawn().filter(is_a_junction).nth(4).is_some();
    if has_inner_walls { drawn().count() } else { 0 }
}

pub(super) fn underscores(head: &Text) -> usize {
    let lines = underscores::find_lines(head);
    let has_inner_walls = lines.iter().skip(1).any(|line| line.text.matches('|').count() > 2) || lines.len() > 4;
    if has_inner_walls { total_length(&lines) } else { 0 }
}

/// Each line `X Y N E S W` scores 7, which is one more than it would score as a row of a matrix.
pub(super) fn micromouse_numeric(head: &Text) -> usize {
    let cells = micromouse::listed_cells(head);
    // A text with nothing but 0 and 1 is a matrix, unless it is a flawless maze of up to 2 by 2 cells.
    let has_coordinates = cells.iter().filter(|cell| cell.x > 1 || cell.y > 1).count() > 1;
    let is_tiny_maze = || (2..=4).contains(&cells.len()) && micromouse::has_flawless_numeric_walls(head);
    if has_coordinates || is_tiny_maze() { cells.len() * 7 } else { 0 }
}

/// A whole header leaves no doubt. Part of a header scores only 1, since it may be the title of another maze.
pub(super) fn moving_ai(head: &Text) -> usize {
    let has = |word| moving_ai::has_header_field(head, word);
    match (has("type"), has("height"), has("width"), has("map")) {
        (_, true, true, true) => usize::MAX,
        (true, true, ..) => 1,
        _ => 0,
    }
}

/// The layout in which a text looks most like a grid, and the score that it has in that layout.
pub(super) struct GridScore {
    pub layout: Layout,
    pub score: usize,
}

/// Returns `None` if no layout finds a grid.
pub(super) fn grid(sample: &Sample, hints: &Hints) -> Option<GridScore> {
    let measure = |layout| Some((grid::measure(sample, layout, hints)?, layout));
    let (largest_run, layout) = Layout::ALL.into_iter().filter_map(measure).max_by_key(|&(run, _)| run)?;
    (largest_run.symbols > 0).then_some(GridScore { layout, score: largest_run.symbols })
}

fn total_length(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.text.trim().len()).sum()
}
