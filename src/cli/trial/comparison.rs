//! Runs several programs in the same mazes, and prints one table that compares them.

use std::{
    io::{self, Write},
    sync::Arc,
};

use serde::Serialize;

use super::programs::{self, Performance};
use crate::{
    cli::{Answer, Failure, args, output},
    formats::as_spreadsheet_text,
    maze::Board,
    search::CostGrid,
};

const HEADINGS: [&str; 9] =
    ["program", "maze", "shortest", "runs", "reached", "first_moves", "best_moves", "crashes", "failure"];

/// A maze in which every program runs.
struct TrialMaze {
    /// The maze's seed, or the name of its file.
    name: String,
    board: Arc<Board>,
    shortest: u32,
}

/// How one program did in one maze, or in all of them. Scripts rely on these fields, so add new ones but never change
/// one.
#[derive(Serialize)]
struct Row {
    program: String,
    maze: String,
    shortest: u64,
    /// The number of runs that were asked for. A program's first failure in a maze ends its runs there.
    runs: u64,
    reached: u64,
    /// The moves of the first run, if that run reached a goal.
    first_moves: Option<u64>,
    best_moves: Option<u64>,
    crashes: u64,
    failure: Option<String>,
}

/// The output of `--json`.
#[derive(Serialize)]
struct Comparison {
    rows: Vec<Row>,
}

pub fn run(args: &args::Trial) -> Result<Answer, Failure> {
    let mazes = mazes_of(args)?;
    programs::stop_programs_on_request()?;
    let trials =
        args.program.iter().flat_map(|command| mazes.iter().map(move |maze| Row::measure(command, maze, args)));
    let comparison = Comparison { rows: trials.collect() };
    output::print(|out| match (args.json, args.csv) {
        (true, _) => writeln!(out, "{}", serde_json::to_string(&comparison)?),
        (_, true) => write_csv(out, &comparison.rows),
        _ => write_table(out, &comparison.rows, mazes.len()),
    })?;
    Ok(if comparison.rows.iter().all(|row| row.failure.is_none()) { Answer::Yes } else { Answer::No })
}

fn mazes_of(args: &args::Trial) -> Result<Vec<TrialMaze>, Failure> {
    if let Some((board, path)) = super::read_maze(args)?.zip(args.file.as_ref()) {
        return Ok(vec![TrialMaze::new(path.display().to_string(), board)?]);
    }
    let seeds = args.seeds.as_ref().map_or_else(|| vec![super::seed_text(args)], |range| range.texts().collect());
    seeds.into_iter().map(|seed| TrialMaze::new(seed.clone(), super::contest_maze(&seed))).collect()
}

impl TrialMaze {
    fn new(name: String, board: Board) -> Result<Self, Failure> {
        super::check_plain_and_playable(&board)?;
        let shortest = CostGrid::new(&board).cost(board.start()).filter(|&moves| moves > 0);
        let shortest =
            shortest.ok_or_else(|| Failure(format!("{name}: the maze has no route to compare programs on")))?;
        Ok(Self { name, board: Arc::new(board), shortest })
    }
}

impl Row {
    /// Runs a program in a maze. One that cannot be started gets a row too, so that it does not hold up the others.
    fn measure(command: &str, maze: &TrialMaze, args: &args::Trial) -> Self {
        let (runs, failure) = match programs::perform(command, args.verbose, &maze.board, args.runs as usize) {
            Ok(Performance { runs, stop }) => (runs, stop.map(|stop| describe(&stop.failure))),
            Err(fault) => (Vec::new(), Some(fault.to_string())),
        };
        let arrivals = runs.iter().filter(|run| run.reached).map(|run| u64::from(run.moves));
        Self {
            program: command.into(),
            maze: maze.name.clone(),
            shortest: maze.shortest.into(),
            runs: args.runs.into(),
            reached: arrivals.clone().count() as u64,
            first_moves: arrivals.clone().next(),
            best_moves: arrivals.min(),
            crashes: runs.iter().map(|run| u64::from(run.crashes)).sum(),
            failure,
        }
    }

    /// Adds up one program's rows. The moves are left out unless it arrived in every maze, or giving up would look good.
    fn total_of(rows: &[Self]) -> Self {
        let failures = rows.iter().filter(|row| row.failure.is_some()).count();
        Self {
            program: rows[0].program.clone(),
            maze: "all".into(),
            shortest: rows.iter().map(|row| row.shortest).sum(),
            runs: rows.iter().map(|row| row.runs).sum(),
            reached: rows.iter().map(|row| row.reached).sum(),
            first_moves: rows.iter().map(|row| row.first_moves).sum(),
            best_moves: rows.iter().map(|row| row.best_moves).sum(),
            crashes: rows.iter().map(|row| row.crashes).sum(),
            failure: (failures > 0).then(|| format!("failed in {failures} of {} mazes", rows.len())),
        }
    }

    /// Returns the text under each of the [`HEADINGS`], without the control characters that a program may have printed.
    fn cells(&self) -> [String; HEADINGS.len()] {
        let if_known = |moves: Option<u64>| moves.map(|moves| moves.to_string()).unwrap_or_default();
        let cells = [
            self.program.clone(),
            self.maze.clone(),
            self.shortest.to_string(),
            self.runs.to_string(),
            self.reached.to_string(),
            if_known(self.first_moves),
            if_known(self.best_moves),
            self.crashes.to_string(),
            self.failure.clone().unwrap_or_default(),
        ];
        cells.map(|cell| cell.replace(char::is_control, " "))
    }
}

/// Describes a failure in one line, with the last line of the program's standard error, which usually names a crash.
fn describe(failure: &crate::program::Failure) -> String {
    match failure.last_lines.last() {
        Some(line) => format!("{}: {}", failure.fault, line.trim()),
        None => failure.fault.to_string(),
    }
}

fn write_csv(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(HEADINGS)?;
    for row in rows {
        table.write_record(row.cells().map(|cell| as_spreadsheet_text(&cell)))?;
    }
    table.flush()
}

/// Writes the rows in aligned columns. With several mazes, the table ends with each program's total.
fn write_table(out: &mut dyn Write, rows: &[Row], maze_count: usize) -> io::Result<()> {
    let totals = rows.chunks(maze_count).filter(|_| maze_count > 1).map(|rows| Row::total_of(rows).cells());
    let lines: Vec<_> =
        [HEADINGS.map(String::from)].into_iter().chain(rows.iter().map(Row::cells)).chain(totals).collect();
    let widths: [usize; HEADINGS.len()] =
        std::array::from_fn(|column| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or_default());
    for [program, figures @ .., failure] in &lines {
        let mut line = format!("{program:width$}", width = widths[0]);
        for (figure, &width) in figures.iter().zip(&widths[1..]) {
            line += &format!("  {:>width$}", if figure.is_empty() { "-" } else { figure });
        }
        writeln!(out, "{}", format!("{line}  {failure}").trim_end())?;
    }
    Ok(())
}
