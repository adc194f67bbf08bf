//! Writes two A4 pages in one SVG: a maze whose value grid is to be filled in, and its answer key.

use std::fmt::Write;

use super::svg::{block_path, escaped, wall_path};
use crate::{
    formats::base::Message,
    maze::{Board, Cell, TerrainKind, Tile},
    search::CostGrid,
};

/// The largest maze that is legible has this many cells across and down. A cell is then 4 mm wide.
pub(super) const MOST_CELLS: (u32, u32) = (44, 26);

// These lengths are in millimetres.
const PAGE_HEIGHT: f64 = 297.0;
const ROOM_WIDTH: f64 = 176.0;
const ROOM_HEIGHT: f64 = 150.0;
const LARGEST_CELL: f64 = 20.0;
const MIDDLE: f64 = 107.0;
const TASK_TOP: f64 = 29.0;
const MAZE_TOP: f64 = 53.0;
const LINE_HEIGHT: f64 = 5.5;

/// The words of a worksheet for one maze, in one language.
pub(crate) struct Captions {
    heading: String,
    /// This is the label of the line on which the pupil writes their name.
    name: String,
    task: [String; 3],
    legend_heading: String,
    /// The legend explains each kind of terrain that the maze has.
    legend: Vec<LegendEntry>,
    key_heading: String,
}

struct LegendEntry {
    marks: String,
    lines: Vec<String>,
}

impl Captions {
    pub fn new(board: &Board, heading: &str, translate: impl Fn(&Message) -> String) -> Self {
        let say = |id| translate(&Message::new(id));
        // On terrain, the neighbour with the highest value need not lie on a best route.
        let task = if board.is_plain() {
            ["sheet-rewards", "sheet-values", "sheet-route"]
        } else {
            ["sheet-rewards-on-terrain", "sheet-values", "sheet-route-on-terrain"]
        };
        let entry = |kind| {
            let tiles = Tile::MARKS.iter().filter(|&&(tile, _)| TerrainKind::of(tile) == Some(kind));
            let in_the_maze = tiles.filter(|&&(tile, _)| board.count(tile) > 0);
            let marks: Vec<String> = in_the_maze.map(|(_, mark)| mark.to_string()).collect();
            LegendEntry { marks: marks.join(" "), lines: rules_of(kind).iter().map(&translate).collect() }
        };
        Self {
            heading: heading.into(),
            name: say("sheet-name"),
            task: task.map(say),
            legend_heading: say("sheet-legend"),
            legend: board.mix().kinds().map(entry).collect(),
            key_heading: say("sheet-key"),
        }
    }
}

/// Returns all that a pupil must know about one kind of terrain to arrive at the values of the answer key.
fn rules_of(kind: TerrainKind) -> Vec<Message> {
    let ids: &[&'static str] = match kind {
        TerrainKind::Mud => return vec![Message::new("sheet-mud").text("cost", Tile::Mud.cost())],
        TerrainKind::Ice => &["sheet-ice", "sheet-ice-value"],
        TerrainKind::Bridges => &["sheet-bridges"],
        TerrainKind::Arrows => &["sheet-arrows"],
        TerrainKind::Portals => &["sheet-portals", "sheet-portals-value"],
        TerrainKind::Doors => &["sheet-doors", "sheet-doors-value"],
    };
    ids.iter().copied().map(Message::new).collect()
}

pub(crate) fn write(board: &Board, captions: &Captions) -> Vec<u8> {
    let heading = escaped(&captions.heading);
    let name = escaped(&captions.name);
    let key_heading = escaped(&captions.key_heading);
    let task = lines(&captions.task, 15.0, TASK_TOP);
    let exercise = maze(board, "");
    let maze_bottom = MAZE_TOP + cell_side(board) * f64::from(board.size().height());
    let legend = legend(captions, maze_bottom + 12.0);
    let costs = CostGrid::new(board);
    let answers = maze(board, &(route(board, &costs) + &values(board, &costs)));
    // A drawing that is exactly two pages high can spill onto a third by rounding.
    let height = 2.0 * PAGE_HEIGHT - 40.0;
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="{height}mm" viewBox="0 0 210 {height}" font-family="sans-serif">
<title>{heading}</title>
<style>@page {{ size: A4; margin: 0 }}</style>
<rect width="210" height="{height}" fill="#fff"/>
<text x="15" y="18" font-size="7" font-weight="bold">{heading}</text>
<text x="148" y="18" font-size="3.6" text-anchor="end">{name}</text>
<path d="M150 18.5H195" stroke="#000" stroke-width="0.25"/>
<g font-size="3.4">{task}</g>
{exercise}
{legend}
<g transform="translate(0 {PAGE_HEIGHT})">
<text x="15" y="28" font-size="7" font-weight="bold">{key_heading}</text>
<text x="15" y="36" font-size="3.6">{heading}</text>
{answers}
</g>
</svg>
"##
    )
    .into()
}

/// Draws `texts` one below the other. `top` is the baseline of the first.
fn lines(texts: &[String], left: f64, top: f64) -> String {
    let line = |(row, text): (usize, &String)| {
        format!(r#"<text x="{left}" y="{:.1}">{}</text>"#, top + row as f64 * LINE_HEIGHT, escaped(text))
    };
    texts.iter().enumerate().map(line).collect()
}

fn legend(captions: &Captions, top: f64) -> String {
    if captions.legend.is_empty() {
        return String::new();
    }
    let bold = |text: &str, y: f64| format!(r#"<text x="15" y="{y:.1}" font-weight="bold">{}</text>"#, escaped(text));
    let mut legend = bold(&captions.legend_heading, top);
    let mut baseline = top + LINE_HEIGHT + 1.0;
    for entry in &captions.legend {
        legend += &bold(&entry.marks, baseline);
        legend += &lines(&entry.lines, 37.0, baseline);
        baseline += entry.lines.len() as f64 * LINE_HEIGHT + 1.0;
    }
    format!(r#"<g font-size="3.1">{legend}</g>"#)
}

/// Returns the width of a cell in millimetres.
fn cell_side(board: &Board) -> f64 {
    let size = board.size();
    (ROOM_WIDTH / f64::from(size.width())).min(ROOM_HEIGHT / f64::from(size.height())).min(LARGEST_CELL)
}

/// Draws the maze with `writing` under its walls. In `writing`, one unit is one cell.
fn maze(board: &Board, writing: &str) -> String {
    let width = board.size().width();
    let height = board.size().height();
    let scale = cell_side(board);
    let left = MIDDLE - scale * f64::from(width) / 2.0;
    let grid: String =
        (1..width).map(|x| format!("M{x} 0V{height}")).chain((1..height).map(|y| format!("M0 {y}H{width}"))).collect();
    let columns = (0..width).map(|x| format!(r#"<text x="{x}.5" y="-0.2">{x}</text>"#));
    let rows = (0..height).map(|y| format!(r#"<text x="-0.2" y="{y}.6" text-anchor="end">{y}</text>"#));
    let numbers: String = columns.chain(rows).collect();
    let number_size = (3.0 / scale).min(0.5);
    let letter = |(Cell { x, y }, letter): (Cell, char)| {
        format!(r#"<text x="{x}.1" y="{y}.35">{}</text>"#, escaped(&letter.to_string()))
    };
    let terrain = board.tiles().map(|(cell, tile)| (cell, tile.mark()));
    let goals = board.goals().iter().map(|&goal| (goal, 'G'));
    let letters: String = terrain.chain(goals).chain([(board.start(), 'S')]).map(letter).collect();
    let blocks = block_path(board);
    let walls = wall_path(board);
    format!(
        r##"<g transform="translate({left:.2} {MAZE_TOP}) scale({scale:.3})" text-anchor="middle">
<path d="{grid}" stroke="#ccc" stroke-width="0.025"/>
{writing}
<path d="{blocks}" fill="#555"/>
<path d="M0 0H{width}V{height}H0z{walls}" fill="none" stroke="#000" stroke-width="0.07" stroke-linecap="square"/>
<g font-size="{number_size:.2}" fill="#777">{numbers}</g>
<g font-size="0.36" font-weight="bold" text-anchor="start">{letters}</g>
</g>"##
    )
}

/// Draws the best route from the start.
fn route(board: &Board, costs: &CostGrid) -> String {
    let mut path = String::new();
    for made in costs.walk(board, board.start()) {
        let (dx, dy) = made.direction.offset();
        _ = write!(path, "M{}.5 {}.5l{dx} {dy}", made.from.x, made.from.y);
    }
    format!(r##"<path d="{path}" stroke="#b9efc9" stroke-width="0.6" stroke-linecap="round"/>"##)
}

/// Draws the value of each cell. On terrain, the values are those for a racer with no keys.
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
    fn only_the_answer_key_has_the_values_and_the_route() {
        let board = formats::read_board(b"S.#\n#.#\n#.G").unwrap();
        let page = String::from_utf8(formats::draw(&board, &[], "Class <4>", Format::Worksheet)).unwrap();
        let (exercise, key) = page.split_once("Answer key").unwrap();
        assert!(exercise.contains(r#"width="210mm""#) && exercise.contains(">Class &lt;4&gt;</text>"));
        let answers =
            [r#"x="0.5" y="0.67">−4<"#, r#"x="1.5" y="2.67">−1<"#, "M0.5 0.5l1 0M1.5 0.5l0 1M1.5 1.5l0 1M1.5 2.5l1 0"];
        assert!(answers.iter().all(|answer| key.contains(answer) && !exercise.contains(answer)), "{page}");
        assert!(exercise.contains("translate(0 297)") && !page.contains("Legend"), "the key is a page lower");
    }

    #[test]
    fn the_pupils_page_explains_only_the_terrain_that_the_maze_has() {
        let board = formats::board_from_map("+---+---+---+---+\n| S   ~   >   G |\n+---+---+---+---+");
        let page = String::from_utf8(formats::draw(&board, &[], "", Format::Worksheet)).unwrap();
        let (exercise, key) = page.split_once("Answer key").unwrap();
        assert!(key.contains(r#"x="0.5" y="0.67">−5<"#), "{key}");
        for rule in ["unless the legend says otherwise", "A move into it is a reward of −3", "Arrow."] {
            assert!(exercise.contains(rule), "{rule}");
        }
        assert!(!exercise.contains("Ice.") && !exercise.contains("neighbour with the highest value"));
    }
}
