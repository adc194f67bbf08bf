//! `maze-race solve` finds the best route through a maze file, and prints it as text or JSON.

use std::{
    cell::LazyCell,
    io::{self, Write},
};

use serde::Serialize;

use super::{
    Answer, Failure,
    args::{self, Algorithm},
    output,
    source::{self, Source},
};
use crate::{
    formats::{self, End, Format, Hints, LevelHeader},
    maze::{Board, Cell},
    search::{self, CostGrid, astar},
};

pub fn run(args: args::Solve) -> Result<Answer, Failure> {
    let as_picture = |path| {
        Format::picture_named(path)
            .map(|format| (path, format))
            .ok_or(Failure::in_file(path, "a picture's name must end in .png or .svg"))
    };
    let picture = args.output.as_deref().map(as_picture).transpose()?;
    let source = Source::load(&args.file, Hints { start: args.start, goal: args.goal, ..args.reading.hints() })?;
    let mut file = source.read()?;
    let board = &file.board;
    let costs = LazyCell::new(|| CostGrid::new(board));
    let route = match args.algorithm {
        Algorithm::Values => costs.route(board, board.start()),
        Algorithm::Astar if board.is_plain() => {
            astar(board, board.start(), board.goals()).map(|route| route.cells().to_vec()).unwrap_or_default()
        }
        Algorithm::Astar => {
            return Err(Failure::in_file(
                &args.file,
                "A* plays only plain floor; solve terrain with --algorithm values",
            ));
        }
    };
    // The two searches may reach different goals that are equally near, so the note must name the one that was reached.
    for assumption in file.assumptions.iter_mut().filter(|assumption| assumption.end == End::Goal) {
        assumption.cell = route.last().copied().unwrap_or(assumption.cell);
    }
    source::print_notes(&file);
    if route.is_empty() {
        source.suggest_inverting();
    }
    if let Some((path, format)) = picture {
        if !format.suits(board) {
            return Err(Failure::in_file(path, "a PNG cannot show terrain; name an .svg"));
        }
        let title = args.file.file_name().unwrap_or_default().to_string_lossy();
        output::save(path, &formats::draw(board, &route, &title, format))?;
    }
    let traps = if board.is_plain() { Vec::new() } else { search::traps(board, &costs) };
    if let Some(trap) = traps.first().filter(|_| !route.is_empty()) {
        output::remark("note", format_args!("the level has a trap: a racer can reach {trap}, and no exit from there"));
    }
    let values = args.values.then(|| value_rows(board, &costs));
    let has_trap = route.is_empty() || !traps.is_empty();
    let solution = Solution { board, header: file.header.as_ref(), route: &route, has_trap, values: values.as_deref() };
    output::print(|out| if args.json { solution.write_json(out) } else { solution.write_text(out) })?;
    Ok(if route.is_empty() { Answer::No } else { Answer::Yes })
}

/// One row of the value grid. A cell that has no value is `None`.
type ValueRow = Vec<Option<i32>>;

fn value_rows(board: &Board, costs: &CostGrid) -> Vec<ValueRow> {
    let size = board.size();
    let row = |y| (0..size.width()).map(|x| costs.shown_value(board, Cell::new(x, y).into())).collect();
    (0..size.height()).map(row).collect()
}

/// Everything that `solve` prints about a maze.
struct Solution<'a> {
    board: &'a Board,
    /// Only a level has a header.
    header: Option<&'a LevelHeader>,
    /// The start, then the cell where each move ends. The route is empty if no goal can be reached.
    route: &'a [Cell],
    /// Whether a racer can reach a cell from which no goal can be reached.
    has_trap: bool,
    /// The value grid, if `--values` asked for it.
    values: Option<&'a [ValueRow]>,
}

/// The output of `solve --json`. Scripts rely on these fields, so add new ones but never change one.
#[derive(Serialize)]
struct Json<'a> {
    width: u32,
    height: u32,
    start: [u32; 2],
    goal: [u32; 2],
    moves: Option<usize>,
    cost: Option<u32>,
    has_trap: bool,
    path: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<&'a [ValueRow]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level_code: Option<String>,
}

impl Solution<'_> {
    /// Returns a level's code. It leaves out the author's ghost, which `solve` cannot verify.
    fn level_code(&self) -> Option<String> {
        let mut header = self.header.filter(|_| Format::Level.suits(self.board))?.clone();
        header.remove("ghost");
        Some(formats::level_code(self.board, &header))
    }

    fn moves(&self) -> Option<usize> {
        self.route.len().checked_sub(1)
    }

    fn cost(&self) -> Option<u32> {
        Some(self.route.get(1..)?.iter().map(|&cell| self.board.tile(cell).cost()).sum())
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let pair = |cell: Cell| [cell.x, cell.y];
        let json = Json {
            width: self.board.size().width(),
            height: self.board.size().height(),
            start: pair(self.board.start()),
            goal: pair(self.route.last().copied().unwrap_or(self.board.goals()[0])),
            moves: self.moves(),
            cost: self.cost(),
            has_trap: self.has_trap,
            path: self.route.iter().copied().map(pair).collect(),
            values: self.values,
            level_code: self.level_code(),
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let format = if self.board.is_made_of_blocks() { Format::Blocks } else { Format::Walls };
        out.write_all(&formats::draw(self.board, self.route, "", format))?;
        if let Some(rows) = self.values {
            writeln!(out)?;
            write_table(out, rows)?;
        }
        let cost =
            self.cost().filter(|_| !self.board.is_plain()).map(|cost| format!(", cost {cost}")).unwrap_or_default();
        match self.moves() {
            Some(1) => writeln!(out, "\n1 move{cost}"),
            Some(moves) => writeln!(out, "\n{moves} moves{cost}"),
            None => writeln!(out, "\nno route"),
        }
    }
}

/// Writes the value grid in aligned columns, with `.` for a cell that has no value.
fn write_table(out: &mut dyn Write, rows: &[ValueRow]) -> io::Result<()> {
    let lowest = rows.iter().flatten().flatten().min().unwrap_or(&0);
    let width = lowest.to_string().len();
    for row in rows {
        let entry = |value: &Option<i32>| format!("{:>width$}", value.map_or(".".into(), |value| value.to_string()));
        writeln!(out, "{}", row.iter().map(entry).collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}
