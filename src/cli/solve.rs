//! `maze-race solve`.

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Answer, Failure,
    args::{self, Algorithm},
    output, read_maze,
};
use crate::{
    formats::{self, Format, Overrides},
    maze::{Cell, Maze},
    search::{Route, ValueGrid, astar},
};

pub fn run(args: args::Solve) -> Result<Answer, Failure> {
    let as_picture = |path| {
        Format::picture_named(path)
            .map(|format| (path, format))
            .ok_or(Failure::in_file(path, "a picture's name must end in .png or .svg"))
    };
    let picture = args.output.as_deref().map(as_picture).transpose()?;
    let maze = read_maze(&args.file, Overrides { start: args.start, goal: args.goal })?.maze;
    let route = match args.algorithm {
        Algorithm::Values => ValueGrid::new(&maze).route(&maze, maze.start()),
        Algorithm::Astar => astar(&maze, maze.start(), maze.goals()),
    };
    if let Some((path, format)) = picture {
        let title = args.file.file_name().unwrap_or_default().to_string_lossy();
        output::save(path, &formats::draw(&maze, route.as_ref(), &title, format))?;
    }
    let values = args.values.then(|| value_rows(&maze));
    let solution = Solution { maze: &maze, route: route.as_ref(), values: values.as_deref() };
    output::print(|out| if args.json { solution.write_json(out) } else { solution.write_text(out) })?;
    Ok(if route.is_some() { Answer::Yes } else { Answer::No })
}

type ValueRow = Vec<Option<i32>>;

fn value_rows(maze: &Maze) -> Vec<ValueRow> {
    let values = ValueGrid::new(maze);
    let size = maze.size();
    (0..size.height()).map(|y| (0..size.width()).map(|x| values.value(Cell::new(x, y))).collect()).collect()
}

struct Solution<'a> {
    maze: &'a Maze,
    route: Option<&'a Route>,
    values: Option<&'a [ValueRow]>,
}

/// These fields are a promise to scripts: add to them, and never change one.
#[derive(Serialize)]
struct Json<'a> {
    width: u32,
    height: u32,
    start: [u32; 2],
    goal: [u32; 2],
    moves: Option<u32>,
    path: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<&'a [ValueRow]>,
}

impl Solution<'_> {
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let pair = |cell: Cell| [cell.x, cell.y];
        let json = Json {
            width: self.maze.size().width(),
            height: self.maze.size().height(),
            start: pair(self.maze.start()),
            goal: pair(self.route.map_or(self.maze.goals()[0], Route::goal)),
            moves: self.route.map(Route::moves),
            path: self.route.into_iter().flat_map(Route::cells).copied().map(pair).collect(),
            values: self.values,
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&formats::draw(self.maze, self.route, "", Format::native_to(self.maze)))?;
        if let Some(rows) = self.values {
            writeln!(out)?;
            write_table(out, rows)?;
        }
        match self.route.map(Route::moves) {
            Some(1) => writeln!(out, "\n1 move"),
            Some(moves) => writeln!(out, "\n{moves} moves"),
            None => writeln!(out, "\nno route"),
        }
    }
}

fn write_table(out: &mut dyn Write, rows: &[ValueRow]) -> io::Result<()> {
    let lowest = rows.iter().flatten().flatten().min().unwrap_or(&0);
    let width = lowest.to_string().len();
    for row in rows {
        let entry = |value: &Option<i32>| format!("{:>width$}", value.map_or(".".into(), |value| value.to_string()));
        writeln!(out, "{}", row.iter().map(entry).collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}
