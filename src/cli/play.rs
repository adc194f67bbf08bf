//! `maze-race` and `maze-race play`, which validate their arguments and then open the window.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Answer, Failure, args, output,
    source::{self, Source},
};
use crate::{
    code::Code,
    formats::Hints,
    generate::{Seed, micromouse},
    maze::Size,
    program,
    rush::{RunCode, RunSetup},
    setup::{BestOf, Challenge, Level, LevelName, MatchOptions, PackLevel, Party, RobotKind, Speed, Unplayable},
};

/// What the window shows first.
enum Opening {
    Menu,
    File(PathBuf),
    Match(Box<MatchOptions>),
    Level(LevelName),
    Challenge(Box<Challenge>),
    /// A level from a code.
    FriendsLevel(Arc<Level>),
    /// A run of Rush. Without a seed, it gets a random one.
    Rush {
        seed: Option<Seed>,
        speed: Speed,
    },
}

/// Opens the main menu, or `file` if there is one. Errors in the file's contents are shown in the window, because a
/// game that was started by a double click has no terminal.
pub fn menu(file: Option<PathBuf>) -> Result<Answer, Failure> {
    if let Some(path) = file.as_ref().filter(|path| !path.is_file()) {
        let cause = "is neither a file nor a command; `maze-race --help` lists the commands";
        return Err(Failure(format!("{:?} {cause}", path.display().to_string())));
    }
    open(file.map_or(Opening::Menu, Opening::File), None, false)
}

/// Builds a match or a run from the flags of `play`, validates it, and opens it in the window.
pub fn run(args: args::Play) -> Result<Answer, Failure> {
    check_reading_flags(&args.reading, args.maze.as_deref())?;
    if let Some(run) = rush_opening(&args)? {
        return open(run, args.profile.as_deref(), args.events);
    }
    if let Some((opening, kind_of_code)) = fixed_opening(&args)? {
        if args.robot_speed.is_some() {
            return Err(Failure(format!("--robot-speed cannot be used with {kind_of_code}")));
        }
        refuse_flags_of_a_match(&args, kind_of_code)?;
        return open(opening, args.profile.as_deref(), args.events);
    }
    if let Some(level) = args.level {
        if args.best_of.is_some_and(|length| length != BestOf::ONE) {
            return Err(Failure("a level of the campaign is one round; leave out --best-of".into()));
        }
        return open(Opening::Level(level), args.profile.as_deref(), args.events);
    }
    let mode = args.options.mode;
    let seat_counts = args.options.seat_counts();
    let size = args.options.size;
    let mut options = MatchOptions { best_of: args.best_of.unwrap_or(BestOf::THREE), ..args.options.into_options() };
    if let Some(Code::Round(code)) = &args.code {
        options = options.starting_with(&code.round);
    }
    let source = args.maze.as_deref().map(|path| Source::load(path, args.reading.hints())).transpose()?;
    if let Some((source, path)) = source.as_ref().zip(args.maze.as_deref()) {
        options = with_maze_from_file(source, path, options)?;
    }
    options.mode = mode.unwrap_or(options.mode);
    options.robot = args.robot.unwrap_or(options.robot);
    match args.program {
        Some(command) => seat_program(&mut options, command, size)?,
        None if options.robot == RobotKind::Program => {
            return Err(Failure("name the program with --program COMMAND".into()));
        }
        None => {}
    }
    if let Some(speed) = args.robot_speed {
        *options.rival_speed_mut() = speed;
    }
    if let Some(monsters) = args.monsters {
        if options.mode.terms().has_robots {
            return Err(Failure("only Chase has monsters; add --mode chase".into()));
        }
        options.monsters = monsters;
    }
    seat_counts.apply_to(&mut options)?;
    check_party_maze_size(&options)?;
    let checked = options.check();
    if let (Some(source), Err(Unplayable::NoRoute(_))) = (source, &checked) {
        source.suggest_inverting();
    }
    checked.map_err(|cause| Failure::about_maze(args.maze.as_deref(), cause))?;
    open(Opening::Match(Box::new(options)), args.profile.as_deref(), args.events)
}

/// Refuses the flags that say how to read a file, if there is no `maze` to read.
pub(super) fn check_reading_flags(reading: &args::ReadingOptions, maze: Option<&Path>) -> Result<(), Failure> {
    if maze.is_none() && reading.hints() != Hints::default() {
        return Err(Failure("--pack-level, --wall, --invert and --pixels are about a file; add --maze FILE".into()));
    }
    Ok(())
}

/// Returns what a code that leaves nothing to choose stands for, with the name of that kind of code.
fn fixed_opening(args: &args::Play) -> Result<Option<(Opening, &'static str)>, Failure> {
    Ok(match &args.code {
        Some(Code::Challenge(challenge)) => Some((Opening::Challenge(challenge.clone()), "a challenge")),
        Some(Code::Level(level)) => {
            PackLevel::new(Arc::clone(level)).map_err(|cause| Failure(format!("--code: {cause}")))?;
            Some((Opening::FriendsLevel(Arc::clone(level)), "a level code"))
        }
        Some(Code::Round(_) | Code::Run(_)) | None => None,
    })
}

/// Returns the run of Rush that the flags ask for, or `None` if they ask for a match.
fn rush_opening(args: &args::Play) -> Result<Option<Opening>, Failure> {
    let (seed, default_speed) = match (&args.code, args.rush) {
        (Some(Code::Round(_) | Code::Challenge(_) | Code::Level(_)), true) => {
            return Err(Failure("that is the code of a round, and a run's begins with RUSH-; leave out --rush".into()));
        }
        (&Some(Code::Run(RunCode { seed, speed })), _) => {
            refuse_flags_of_a_match(args, "the code of a run of Rush")?;
            (Some(seed), speed)
        }
        (None, true) => {
            let text = args.options.seed.as_deref().filter(|text| !text.trim().is_empty());
            (text.map(Seed::from_text), RunSetup::USUAL_SPEED)
        }
        (_, false) => return Ok(None),
    };
    Ok(Some(Opening::Rush { seed, speed: args.robot_speed.unwrap_or(default_speed) }))
}

/// Refuses the flags that clap allows beside `--code`, and that only a round's code can use.
fn refuse_flags_of_a_match(args: &args::Play, kind_of_code: &str) -> Result<(), Failure> {
    let flags = [
        ("--robot", args.robot.is_some()),
        ("--program", args.program.is_some()),
        ("--monsters", args.monsters.is_some()),
        ("--best-of", args.best_of.is_some()),
    ];
    match flags.into_iter().find(|&(_, is_given)| is_given) {
        Some((flag, _)) => Err(Failure(format!("{flag} cannot be used with {kind_of_code}"))),
        None => Ok(()),
    }
}

/// Makes the user's program the rival. Without `--size`, the maze gets the usual micromouse size.
fn seat_program(options: &mut MatchOptions, command: String, size: Option<Size>) -> Result<(), Failure> {
    command.parse::<program::Command>().map_err(|cause| Failure(format!("--program: {cause}")))?;
    if !options.mode.terms().has_robots {
        return Err(Failure("Chase has monsters and no robots; a program plays a Race".into()));
    }
    options.robot = RobotKind::Program;
    options.program = command;
    options.size = size.unwrap_or(micromouse::contest_size());
    Ok(())
}

/// Refuses a party whose maze is too large to be shown whole.
fn check_party_maze_size(options: &MatchOptions) -> Result<(), Failure> {
    let size = options.given_maze.as_ref().map_or(options.size, |maze| maze.size());
    if options.party.is_some() && (size.width() > Party::MOST_COLUMNS || size.height() > Party::MOST_ROWS) {
        let most = format!("{}x{}", Party::MOST_COLUMNS, Party::MOST_ROWS);
        return Err(Failure(format!("a party's maze is all in view, so it is at most {most}, and this one is {size}")));
    }
    Ok(())
}

/// Returns `options` with the maze from the file, and with any options that the level's header sets.
pub(super) fn with_maze_from_file(
    source: &Source,
    path: &Path,
    options: MatchOptions,
) -> Result<MatchOptions, Failure> {
    let file = source.read()?;
    source::print_notes(&file);
    let header = file.header.unwrap_or_default();
    for key in Level::unknown_keys(&header) {
        output::remark("note", format_args!("the level's key {key:?} means nothing to this version, and is ignored"));
    }
    let level = Level::new(Arc::new(file.board), &header).map_err(|error| Failure::in_file(path, error))?;
    Ok(Arc::new(level).applied_to(options))
}

/// Runs the game until its window closes. A named `profile` is created if it does not exist.
#[cfg(feature = "game")]
fn open(opening: Opening, profile: Option<&str>, print_events: bool) -> Result<Answer, Failure> {
    use crate::{app::FirstScreen, records::Contest, setup::Difficulty, storage::Folders};

    let folders = match (Folders::find(), profile) {
        (Some(home), Some(name)) => Some(home.named_or_new(name).map_err(|cause| Failure(cause.to_string()))?),
        (home, _) => home.map(|home| home.last_chosen()),
    };
    let runs_a_program = matches!(&opening, Opening::Match(options) if options.has_robot(RobotKind::Program));
    if runs_a_program && folders.as_ref().is_some_and(Folders::belongs_to_a_child) {
        return Err(Failure("a child's profile cannot run a program; choose another with --profile".into()));
    }
    let first_screen = match opening {
        Opening::Menu => FirstScreen::Menu,
        Opening::File(path) => FirstScreen::File(path),
        Opening::Match(options) if options.party.is_some() => FirstScreen::Match(Contest::Party, options),
        Opening::Match(options) => FirstScreen::Match(Contest::Casual, options),
        Opening::Level(name) => FirstScreen::Match(Contest::Campaign(name, Difficulty::Normal), Box::default()),
        Opening::Challenge(challenge) => FirstScreen::Challenge(challenge),
        Opening::FriendsLevel(level) => FirstScreen::FriendsLevel(level),
        Opening::Rush { seed, speed } => FirstScreen::Rush { seed, speed },
    };
    run_window(folders, first_screen, print_events)
}

/// Runs the game, for the profile in `folders`, until its window closes.
#[cfg(feature = "game")]
pub(super) fn run_window(
    folders: Option<crate::storage::Folders>,
    first_screen: crate::app::FirstScreen,
    print_events: bool,
) -> Result<Answer, Failure> {
    let fail = |cause: &str| {
        program::stop_all();
        Failure(cause.into()).report();
        std::process::exit(Failure::STATUS.into())
    };
    let exit = crate::app::run(folders, first_screen, print_events, fail);
    program::stop_all();
    if exit.is_success() {
        Ok(Answer::Yes)
    } else {
        Err(Failure("the game had to stop; the lines above may say why".into()))
    }
}

#[cfg(not(feature = "game"))]
fn open(_: Opening, _: Option<&str>, _: bool) -> Result<Answer, Failure> {
    Err(Failure::needs_the_game())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn seed_and_speed(flags: &[&str]) -> Option<(Option<Seed>, Speed)> {
        let parsed = args::Args::try_parse_from(["maze-race", "play"].iter().chain(flags)).ok()?;
        let Some(args::Command::Play(play)) = parsed.command else { return None };
        let Ok(Some(Opening::Rush { seed, speed })) = rush_opening(&play) else { return None };
        Some((seed, speed))
    }

    #[test]
    fn the_flags_or_a_code_choose_the_seed_and_the_starting_speed_of_a_run() {
        let hello = Some(Seed::from_text("hello"));
        assert_eq!(seed_and_speed(&["--seed", "hello"]), None);
        assert_eq!(seed_and_speed(&["--rush"]), Some((None, RunSetup::USUAL_SPEED)));
        assert_eq!(seed_and_speed(&["--rush", "--seed", "hello", "--robot-speed", "3"]), Some((hello, Speed::RUN)));

        let message = format!("Beat this: {}!", RunCode { seed: Seed(7), speed: Speed::JOG }).to_lowercase();
        assert_eq!(seed_and_speed(&["--code", &message]), Some((Some(Seed(7)), Speed::JOG)));
        let faster = seed_and_speed(&["--rush", "--code", &message, "--robot-speed", "3"]);
        assert_eq!(faster, Some((Some(Seed(7)), Speed::RUN)));
    }
}
