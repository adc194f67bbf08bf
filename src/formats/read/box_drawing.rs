//! Reads mazes that are drawn with box-drawing characters, by translating them into wall text. Where lines of cells
//! alternate with lines of posts, the translation is line for line, so that errors keep their places.

use super::{
    geometry::common_step,
    parsed_maze::ParsedMaze,
    text::{Line, Text},
    wall_text,
};
use crate::{
    formats::base::{Cause, ReadError},
    maze::{
        Direction::{self, East, North, South, West},
        Size,
    },
};

/// Whether a light, heavy, double or rounded box character has a stroke from its middle to this `side`.
fn has_arm(character: char, side: Direction) -> bool {
    match side {
        North => "│└┘├┤┴┼╵┃┗┛┣┫┻╋╹║╚╝╠╣╩╬╰╯",
        East => "─┌└├┬┴┼╶━┏┗┣┳┻╋╺═╔╚╠╦╩╬╭╰",
        South => "│┌┐├┤┬┼╷┃┏┓┣┫┳╋╻║╔╗╠╣╦╬╭╮",
        West => "─┐┘┤┬┴┼╴━┓┛┫┳┻╋╸═╗╝╣╦╩╬╮╯",
    }
    .contains(character)
}

pub(in crate::formats) fn is_box_character(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

pub(in crate::formats) fn has_vertical_arm(character: char) -> bool {
    is_box_character(character) && (has_arm(character, North) || has_arm(character, South))
}

pub(in crate::formats) fn has_horizontal_arm(character: char) -> bool {
    is_box_character(character) && (has_arm(character, East) || has_arm(character, West))
}

pub(in crate::formats) fn read(text: &Text) -> Result<ParsedMaze, ReadError> {
    let mut lines: Vec<Line> = text.lines().skip_while(|line| !line.text.contains(has_vertical_arm)).collect();
    lines.truncate(lines.iter().rposition(|line| line.text.contains(has_vertical_arm)).ok_or(Cause::NotAMaze)? + 1);
    let vertical_columns =
        || lines.iter().flat_map(|line| line.glyphs()).filter(|glyph| has_vertical_arm(glyph.1)).map(|glyph| glyph.0);
    let left = vertical_columns().min().unwrap_or_default();
    let pitch = common_step(vertical_columns().map(|column| column - left)).max(1);
    let posts = PostColumns { left, pitch, count: (vertical_columns().max().unwrap_or(left) - left) / pitch + 1 };
    Size::checked((posts.count * pitch) as u64, lines.len() as u64)?;

    let is_compact = lines.iter().skip(1).step_by(2).any(|line| line.text.contains(has_horizontal_arm));
    let mut wall_text = "\n".repeat(lines[0].number - 1);
    if is_compact || pitch == 1 {
        posts.translate_compact(&lines, &mut wall_text)?;
    } else {
        lines.iter().enumerate().for_each(|(index, &line)| posts.translate_line(line, index % 2 == 0, &mut wall_text));
    }
    let parsed = wall_text::read(&Text::decode(wall_text.as_bytes())?)?;
    Ok(ParsedMaze { lines: Some(lines[0].number..=lines[lines.len() - 1].number), ..parsed })
}

/// The columns of text in which the posts stand.
struct PostColumns {
    /// The first post stands in this column, counted from 0.
    left: usize,
    /// Neighbouring posts are this many columns apart.
    pitch: usize,
    count: usize,
}

impl PostColumns {
    /// Returns the character in each column of `line`, padded with spaces at least up to the last post.
    fn columns(&self, line: Line) -> Vec<char> {
        let mut columns = vec![' '; line.width().max(self.left + (self.count - 1) * self.pitch + 1)];
        line.glyphs().for_each(|(column, character)| columns[column] = character);
        columns
    }

    /// Appends one line of posts or of cells to `wall_text`. Any character that draws no wall, such as a mark, is kept.
    fn translate_line(&self, line: Line, is_a_post_line: bool, wall_text: &mut String) {
        let is_a_post =
            |column: usize| is_a_post_line && column >= self.left && (column - self.left).is_multiple_of(self.pitch);
        wall_text.extend(self.columns(line).into_iter().enumerate().map(|(column, character)| match character {
            _ if is_a_post(column) && (is_box_character(character) || " ·".contains(character)) => '+',
            _ if has_horizontal_arm(character) => '-',
            _ if has_vertical_arm(character) => '|',
            _ => character,
        }));
        wall_text.push('\n');
    }

    /// Translates a drawing that has no lines of cells. Every line is a line of posts, and a wall stands where the arms
    /// of two neighbouring posts meet.
    fn translate_compact(&self, lines: &[Line], wall_text: &mut String) -> Result<(), ReadError> {
        let mut above: Option<Vec<char>> = None;
        for &line in lines {
            if let Some((column, found)) = line.glyphs().find(|glyph| !is_box_character(glyph.1)) {
                return Err(Cause::Unexpected { found, expected: "read-expected-line" }.at(line.place(column)));
            }
            let columns = self.columns(line);
            let posts = || (0..self.count).map(|post| self.left + post * self.pitch);
            let meet = |one: char, side: Direction, other: char, column| match has_arm(one, side) {
                is_wall if is_wall == has_arm(other, side.opposite()) => Ok(is_wall),
                _ => Err(Cause::Malformed("read-half-line").at(line.place(column))),
            };
            if let Some(above) = &above {
                for column in posts() {
                    wall_text.push_str(if meet(above[column], South, columns[column], column)? { "| " } else { "  " });
                }
                wall_text.push('\n');
            }
            for column in posts().take(self.count - 1) {
                let is_wall = match self.pitch {
                    1 => meet(columns[column], East, columns[column + 1], column)?,
                    _ => has_horizontal_arm(columns[column + 1]),
                };
                wall_text.push_str(if is_wall { "+-" } else { "+ " });
            }
            wall_text.push_str("+\n");
            above = Some(columns);
        }
        Ok(())
    }
}
