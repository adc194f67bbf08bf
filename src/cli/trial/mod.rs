//! `maze-race trial` runs one robot alone in a maze, without a window, and counts its moves.

mod comparison;
mod programs;
mod robots;

pub(super) use programs::stop_programs_on_request;

use std::{
    io::{self, Write},
    sync::Arc,
};

use serde::Serialize;

use super::{
    Answer, Failure,
    args::{self, TrialRobot},
    output,
    source::{self, Source},
};
use crate::{
    formats::Hints,
    generate::{Recipe, Seed, micromouse},
    maze::Board,
    program,
    q_learning::Parameters,
    search::CostGrid,
    setup::{self, MOST_PLAYABLE_CELLS},
};

/// The result of a trial, which `--json` prints as it is. Scripts rely on these fields, so add new ones but never
/// change one.
#[derive(Serialize)]
struct Report {
    /// The cost of the best route, or `None` if there is no route.
    shortest: Option<u32>,
    runs: Vec<Run>,
}

/// One attempt to get from the start to a goal.
#[derive(Clone, Copy, Default, Serialize)]
struct Run {
    moves: u32,
    reached: bool,
    /// How often the robot drove into a wall.
    crashes: u32,
}

pub fn run(args: args::Trial) -> Result<Answer, Failure> {
    if args.planning.is_some() && args.robot != Some(TrialRobot::DynaQ) {
        return Err(Failure("only Dyna-Q plans; add --robot dyna-q".into()));
    }
    if args.program.len() > 1 || args.seeds.is_some() || args.csv {
        return comparison::run(&args);
    }
    let command = args.program.first();
    if let Some(Err(cause)) = command.map(|command| command.parse::<program::Command>()) {
        return Err(Failure(format!("--program: {cause}")));
    }
    let board = Arc::new(match read_maze(&args)? {
        Some(board) => board,
        None => contest_maze(&seed_text(&args)),
    });
    let costs = CostGrid::new(&board);
    let shortest = costs.cost(board.start());
    let robot = args.robot.unwrap_or_default();
    if command.is_some() || robot != TrialRobot::Oracle {
        check_plain_and_playable(&board)?;
    }
    let count = args.runs as usize;
    let runs = match (command, robot) {
        _ if shortest.is_none_or(|moves| moves == 0) => {
            vec![Run { reached: shortest.is_some(), ..Run::default() }; count]
        }
        (Some(command), _) => run_one_program(command, &args, &board)?,
        (None, TrialRobot::Oracle) => vec![robots::oracle(&board, &costs); count],
        (None, TrialRobot::Explorer) => robots::learner(&board, 1).repeat(count),
        (None, TrialRobot::Learner) => robots::learner(&board, count),
        (None, TrialRobot::DynaQ) => {
            let parameters =
                Parameters { planning: args.planning.unwrap_or(Parameters::BOOK.planning), ..Parameters::BOOK };
            robots::dyna_q(&board, parameters, Seed::from_text(&seed_text(&args)), count)
        }
    };
    let report = Report { shortest, runs };
    output::print(|out| if args.json { report.write_json(out) } else { report.write_text(out) })?;
    Ok(if report.runs.iter().all(|run| run.reached) { Answer::Yes } else { Answer::No })
}

/// Runs the only program of a trial, and prints why it has failed if it has.
fn run_one_program(command: &str, args: &args::Trial, board: &Arc<Board>) -> Result<Vec<Run>, Failure> {
    stop_programs_on_request()?;
    let performed = programs::perform(command, args.verbose, board, args.runs as usize);
    let programs::Performance { runs, stop } = performed.map_err(|fault| Failure(fault.to_string()))?;
    if let Some(stop) = stop {
        output::remark("error", format_args!("run {}: {}", runs.len(), stop.failure));
        output::remark("note", stop.position);
    }
    Ok(runs)
}

/// Reads the maze from the named file. Returns `None` if no file is named.
fn read_maze(args: &args::Trial) -> Result<Option<Board>, Failure> {
    let Some(path) = &args.file else {
        if args.reading.hints() != Hints::default() {
            return Err(Failure("--pack-level, --wall, --invert and --pixels are about a file; name one".into()));
        }
        return Ok(None);
    };
    let file = Source::load(path, Hints { start: args.start, goal: args.goal, ..args.reading.hints() })?.read()?;
    source::print_notes(&file);
    Ok(Some(file.board))
}

/// Generates the micromouse maze of a seed.
fn contest_maze(seed: &str) -> Board {
    micromouse::maze(&Recipe::new(micromouse::contest_size(), Seed::from_text(seed))).into()
}

/// Returns the text of `--seed`. Without that flag, it chooses a seed and prints it, so the trial can be repeated.
fn seed_text(args: &args::Trial) -> String {
    args.seed.clone().filter(|text| !text.trim().is_empty()).unwrap_or_else(|| {
        let fresh = setup::fresh_seed_text();
        output::remark("note", format_args!("--seed {fresh} gives this trial again"));
        fresh
    })
}

/// Refuses a maze that only Oracle can run: one with terrain, or with too many cells.
fn check_plain_and_playable(board: &Board) -> Result<(), Failure> {
    if !board.is_plain() {
        return Err(Failure("only Oracle plays terrain; this robot needs a maze of plain floor".into()));
    }
    if board.size().cell_count() > MOST_PLAYABLE_CELLS {
        return Err(Failure(format!(
            "{} is more than the {MOST_PLAYABLE_CELLS} cells that this robot takes",
            board.size()
        )));
    }
    Ok(())
}

impl Report {
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(shortest) = self.shortest else { return writeln!(out, "no route") };
        writeln!(out, "{:>5} {:>9} {:>9}  reached", "run", "moves", "crashes")?;
        for (Run { moves, reached, crashes }, number) in self.runs.iter().zip(1..) {
            writeln!(out, "{number:>5} {moves:>9} {crashes:>9}  {}", if *reached { "yes" } else { "no" })?;
        }
        writeln!(out, "shortest: {shortest}")
    }
}
