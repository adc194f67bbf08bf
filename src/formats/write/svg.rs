//! Writes an SVG, black on white, that fills the page it is printed on. One unit is one cell.

use std::{fmt::Write, ops::Range};

use super::marks;
use crate::maze::{Board, Cell, Direction, Maze};

pub(super) fn write(maze: &Board, route: &[Cell], title: &str) -> Vec<u8> {
    let width = maze.size().width();
    let height = maze.size().height();
    let page_width = width + 2;
    let page_height = height + 2;
    let title = escaped(title);
    let points: Vec<String> = route.iter().map(|cell| format!("{}.5,{}.5", cell.x, cell.y)).collect();
    let letter = |(cell, letter): (Cell, u8)| {
        format!(r#"<text x="{}.5" y="{}.72">{}</text>"#, cell.x, cell.y, escaped(&char::from(letter).to_string()))
    };
    let points = points.join(" ");
    let letters = marks::to_write(maze, &[]).map(letter).collect::<String>();
    let blocks = block_path(maze);
    let walls = wall_path(maze);
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {page_width} {page_height}">
<title>{title}</title>
<rect x="-1" y="-1" width="{page_width}" height="{page_height}" fill="#fff"/>
<polyline points="{points}" fill="none" stroke="#4ade80" stroke-width="0.3" stroke-linejoin="round" stroke-linecap="round"/>
<path d="{blocks}"/>
<path d="M0 0H{width}V{height}H0z{walls}" fill="none" stroke="#000" stroke-width="0.1" stroke-linecap="square"/>
<g font-family="sans-serif" font-weight="bold" font-size="0.62" text-anchor="middle">{letters}</g>
</svg>
"##
    )
    .into()
}

/// Escapes `text` for XML. XML has no way to write most control characters, so all of them are left out.
pub(super) fn escaped(text: &str) -> String {
    let is_allowed = |&c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    text.chars().filter(is_allowed).collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Returns the data of an SVG path that fills the maze's blocks.
pub(super) fn block_path(maze: &Maze) -> String {
    let mut path = String::new();
    for y in 0..maze.size().height() {
        for Range { start, end } in runs(maze.size().width(), |x| maze.is_block(Cell::new(x, y))) {
            _ = write!(path, "M{start} {y}H{end}v1H{start}z");
        }
    }
    path
}

/// Returns the data of an SVG path along the maze's inner thin walls.
pub(super) fn wall_path(maze: &Maze) -> String {
    let width = maze.size().width();
    let height = maze.size().height();
    let mut path = String::new();
    let is_wall = |x, y, side| !maze.is_made_of_blocks() && !maze.is_open(Cell::new(x, y), side);
    for y in 1..height {
        runs(width, |x| is_wall(x, y, Direction::North))
            .for_each(|run| _ = write!(path, "M{} {y}H{}", run.start, run.end));
    }
    for x in 1..width {
        runs(height, |y| is_wall(x, y, Direction::West))
            .for_each(|run| _ = write!(path, "M{x} {}V{}", run.start, run.end));
    }
    path
}

/// Returns the stretches of `0..length` that pass `test`.
fn runs(length: u32, test: impl Fn(u32) -> bool) -> impl Iterator<Item = Range<u32>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..length).find(|&at| test(at))?;
        end = (start..length).find(|&at| !test(at)).unwrap_or(length);
        Some(start..end)
    })
}
