//! `maze-race trial`: a robot alone in a maze, without a window.

mod programs;
mod robots;

use std::{
    io::{self, Write},
    sync::Arc,
};

use serde::Serialize;

use super::{
    Answer, Failure,
    args::{self, Entrant},
    output,
    source::{self, Source},
};
use crate::{
    formats::Hints,
    generate::{Recipe, Seed, micromouse},
    maze::Board,
    q_learning::Parameters,
    search::CostGrid,
    setup::{self, MOST_PLAYABLE_CELLS},
};

/// These fields are a promise to scripts: add, and never change.
#[derive(Serialize)]
struct Report {
    shortest: Option<u32>,
    runs: Vec<Run>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Run {
    moves: u32,
    reached: bool,
    crashes: u32,
}

pub fn run(args: args::Trial) -> Result<Answer, Failure> {
    if args.planning.is_some() && args.robot != Some(Entrant::DynaQ) {
        return Err(Failure("only Dyna-Q plans; add --robot dyna-q".into()));
    }
    let board = Arc::new(maze_of(&args)?);
    let costs = CostGrid::new(&board);
    let shortest = costs.cost(board.start());
    let entrant = args.robot.unwrap_or_default();
    if args.program.is_some() || entrant != Entrant::Oracle {
        check_floor(&board)?;
    }
    let count = args.runs as usize;
    let runs = match (&args.program, entrant) {
        _ if shortest.is_none_or(|moves| moves == 0) => {
            vec![Run { reached: shortest.is_some(), ..Run::default() }; count]
        }
        (Some(command), _) => programs::runs(command.clone(), args.verbose, &board, count)?,
        (None, Entrant::Oracle) => vec![robots::oracle(&board, &costs); count],
        (None, Entrant::Explorer) => robots::learner(&board, 1).repeat(count),
        (None, Entrant::Learner) => robots::learner(&board, count),
        (None, Entrant::DynaQ) => {
            let parameters =
                Parameters { planning: args.planning.unwrap_or(Parameters::BOOK.planning), ..Parameters::BOOK };
            robots::dyna_q(&board, parameters, seed_of(&args), count)
        }
    };
    let report = Report { shortest, runs };
    output::print(|out| if args.json { report.write_json(out) } else { report.write_text(out) })?;
    Ok(if report.runs.iter().all(|run| run.reached) { Answer::Yes } else { Answer::No })
}

fn maze_of(args: &args::Trial) -> Result<Board, Failure> {
    let Some(path) = &args.file else {
        if args.reading.hints() != Hints::default() {
            return Err(Failure("--wall, --invert and --pixels are about a file; name one".into()));
        }
        return Ok(micromouse::maze(&Recipe::new(micromouse::usual_size(), seed_of(args))).into());
    };
    let file = Source::load(path, Hints { start: args.start, goal: args.goal, ..args.reading.hints() })?.read()?;
    source::remark_on(&file);
    Ok(file.board)
}

fn seed_of(args: &args::Trial) -> Seed {
    let text = args.seed.clone().filter(|text| !text.trim().is_empty()).unwrap_or_else(|| {
        let fresh = setup::fresh_seed_text();
        output::remark("note", format_args!("--seed {fresh} gives this trial again"));
        fresh
    });
    Seed::from_text(&text)
}

fn check_floor(board: &Board) -> Result<(), Failure> {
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
