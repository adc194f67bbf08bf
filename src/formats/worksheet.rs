//! An A4 page in SVG: a maze whose value grid is to be filled in, and below a line to cut along, the answer key.

use std::fmt::Write;

use super::{
    marks,
    svg::{block_path, escaped, wall_path},
};
use crate::{
    maze::{Board, Cell},
    search::CostGrid,
};

/// Across and down. A cell is then 4 mm.
pub(super) const MOST_CELLS: (u32, u32) = (44, 26);
/// These are in millimetres.
const ROOM: (f64, f64) = (176.0, 104.0);
const LARGEST_CELL: f64 = 20.0;
const MIDDLE: f64 = 107.0;
const EXERCISE_TOP: f64 = 47.0;
const KEY_TOP: f64 = 181.0;

pub(crate) struct Captions {
    pub heading: String,
    pub name: String,
    pub task: [String; 2],
    pub key: String,
}

impl Captions {
    pub(super) fn in_english(heading: &str) -> Self {
        let task = [
            "The goal G is worth 0, and each move is a reward of −1. Write the value of every cell.",
            "Then begin at S, and always step to the neighbour with the highest value.",
        ];
        Self {
            heading: heading.into(),
            name: "Name".into(),
            task: task.map(String::from),
            key: "Answer key, with one shortest route".into(),
        }
    }
}

pub(crate) fn write(board: &Board, captions: &Captions) -> Vec<u8> {
    let Captions { heading, name, task: [task, then], key } = captions;
    let [heading, name, task, then, key] = [heading, name, task, then, key].map(|text| escaped(text));
    let costs = CostGrid::new(board);
    let exercise = maze(board, EXERCISE_TOP, "");
    let answers = maze(board, KEY_TOP, &(route(board, &costs) + &values(board, &costs)));
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 210 297" font-family="sans-serif">
<title>{heading}</title>
<rect width="210" height="297" fill="#fff"/>
<text x="15" y="18" font-size="7" font-weight="bold">{heading}</text>
<text x="15" y="29" font-size="3.6">{task}</text>
<text x="15" y="34.5" font-size="3.6">{then}</text>
<text x="148" y="18" font-size="3.6" text-anchor="end">{name}</text>
<path d="M150 18.5H195" stroke="#000" stroke-width="0.25"/>
{exercise}
<path d="M5 160H205" stroke="#777" stroke-width="0.25" stroke-dasharray="2 2"/>
<text x="15" y="171" font-size="5" font-weight="bold">{key}</text>
{answers}
</svg>
"##
    )
    .into()
}

/// Within it one unit is one cell. `writing` goes under the walls.
fn maze(board: &Board, top: f64, writing: &str) -> String {
    let width = board.size().width();
    let height = board.size().height();
    let scale = (ROOM.0 / f64::from(width)).min(ROOM.1 / f64::from(height)).min(LARGEST_CELL);
    let left = MIDDLE - scale * f64::from(width) / 2.0;
    let grid: String =
        (1..width).map(|x| format!("M{x} 0V{height}")).chain((1..height).map(|y| format!("M0 {y}H{width}"))).collect();
    let columns = (0..width).map(|x| format!(r#"<text x="{x}.5" y="-0.2">{x}</text>"#));
    let rows = (0..height).map(|y| format!(r#"<text x="-0.2" y="{y}.6" text-anchor="end">{y}</text>"#));
    let numbers: String = columns.chain(rows).collect();
    let number_size = (3.0 / scale).min(0.5);
    let letter = |(Cell { x, y }, letter): (Cell, u8)| {
        format!(r#"<text x="{x}.1" y="{y}.32">{}</text>"#, escaped(&char::from(letter).to_string()))
    };
    let letters: String = marks::to_write(board, &[]).map(letter).collect();
    let blocks = block_path(board);
    let walls = wall_path(board);
    format!(
        r##"<g transform="translate({left:.2} {top}) scale({scale:.3})" text-anchor="middle">
<path d="{grid}" stroke="#ccc" stroke-width="0.025"/>
{writing}
<path d="{blocks}" fill="#555"/>
<path d="M0 0H{width}V{height}H0z{walls}" fill="none" stroke="#000" stroke-width="0.07" stroke-linecap="square"/>
<g font-size="{number_size:.2}" fill="#777">{numbers}</g>
<g font-size="0.3" font-weight="bold" text-anchor="start">{letters}</g>
</g>"##
    )
}

fn route(board: &Board, costs: &CostGrid) -> String {
    let mut path = String::new();
    for made in costs.walk(board, board.start()) {
        let (dx, dy) = made.direction.offset();
        _ = write!(path, "M{}.5 {}.5l{dx} {dy}", made.from.x, made.from.y);
    }
    format!(r##"<path d="{path}" stroke="#b9efc9" stroke-width="0.6" stroke-linecap="round"/>"##)
}

/// On terrain, for a racer with no keys.
fn values(board: &Board, costs: &CostGrid) -> String {
    let label = |cell: Cell| {
        let value = costs.shown_value(board, cell.into())?.to_string().replace('-', "−");
        Some(format!(r#"<text x="{}.5" y="{}.67">{value}</text>"#, cell.x, cell.y))
    };
    format!(r#"<g font-size="0.32">{}</g>"#, board.size().cells().filter_map(label).collect::<String>())
}

#[cfg(test)]
mod tests {
    use crate::formats::{self, Format};

    #[test]
    fn only_the_key_has_the_values_and_the_route() {
        let board = formats::read_board(b"S.#\n#.#\n#.G").unwrap();
        let page = String::from_utf8(formats::draw(&board, &[], "Class <4>", Format::Worksheet)).unwrap();
        let (exercise, key) = page.split_once("Answer key").unwrap();
        assert!(exercise.contains(r#"width="210mm""#) && exercise.contains(">Class &lt;4&gt;</text>"));
        let answers =
            [r#"x="0.5" y="0.67">−4<"#, r#"x="1.5" y="2.67">−1<"#, "M0.5 0.5l1 0M1.5 0.5l0 1M1.5 1.5l0 1M1.5 2.5l1 0"];
        assert!(answers.iter().all(|answer| key.contains(answer) && !exercise.contains(answer)), "{page}");
    }
}
