//! `maze-race serve`, which holds rooms on a machine that needs no screen.

use std::{io::ErrorKind, net::SocketAddr, path::PathBuf, sync::mpsc};

use crate::{
    cli::{
        Answer, Failure,
        args::{MazeOptions, ReadingOptions},
        play,
        source::Source,
    },
    net::{Hosting, Server},
    platform::fs,
    room::{MOST_RACERS, MOST_ROUNDS, Name, RoomContest, RoomEvent, RoomSettings},
    setup::{RobotKind, Speed},
    termination,
};

#[derive(clap::Args)]
#[command(mut_arg("players", |flag| flag.hide(true)), mut_arg("robots", |flag| flag.hide(true)))]
pub struct Serve {
    /// Listen here. Port 0 takes a free port. On a loopback address nothing is announced
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "0.0.0.0:7477")]
    listen: SocketAddr,
    /// Start when this many racers have joined, go from round to round unasked, and exit after the match
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(1..=MOST_RACERS as i64))]
    start_at: Option<u8>,
    /// The number of rounds in a match, from 1 to 31
    #[arg(long, value_name = "N", default_value_t = 3, allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_ROUNDS)))]
    rounds: u32,
    /// Play a Knockout, in which the slowest racers of each round drop out, instead of a Cup
    #[arg(long)]
    knockout: bool,
    #[command(flatten)]
    options: MazeOptions,
    /// Play every round on the maze or the level in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "seed", "generator", "loops", "terrain", "puzzle"])]
    maze: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingOptions,
    /// The room's own robot [default: oracle]
    #[arg(long, value_enum)]
    robot: Option<RobotKind>,
    /// The speed of the room's robot, from 0.5 to 15 [default: 2]
    #[arg(long, value_name = "CELLS_PER_SECOND", allow_negative_numbers = true)]
    robot_speed: Option<Speed>,
    /// Give the files in this folder to browsers, so that a room's link leads to its index.html [default: the installed web build]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// Print one line of JSON for each event in the room
    #[arg(long)]
    events: bool,
}

pub fn run(args: Serve) -> Result<Answer, Failure> {
    let Serve { listen, events: as_json, .. } = args;
    let web = args.web.clone().or_else(fs::installed_web_build);
    if let Some(folder) = web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(Failure::in_file(folder, "--web needs a folder with an index.html"));
    }
    let settings = args.into_settings()?;
    let hosting = Hosting { listen, name: Name::default(), is_dedicated: true, web };
    let (sender, events) = mpsc::channel();
    let server = Server::start(hosting, settings, Some(sender)).map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => {
            Failure(format!("{listen} is in use; stop what uses it, or choose another port with --listen"))
        }
        _ => Failure(format!("cannot listen on {listen}: {cause}; choose another address with --listen")),
    })?;
    termination::on_request(server.stopper())
        .map_err(|cause| Failure(format!("signals cannot be handled: {cause}")))?;
    let links: Vec<String> = server.links.iter().map(ToString::to_string).collect();
    super::print_event(&RoomEvent::Room { link: links[0].clone(), links }, as_json)?;
    events.iter().try_for_each(|event| super::print_event(&event, as_json))?;
    server.wait().map_err(|cause| Failure(format!("the server had to stop: {cause}")))?;
    Ok(Answer::Yes)
}

impl Serve {
    fn into_settings(self) -> Result<RoomSettings, Failure> {
        if self.options.players.is_some() || self.options.robots.is_some() {
            return Err(Failure("a room has one robot, and whoever joins; leave out --players and --robots".into()));
        }
        play::check_reading_flags(&self.reading, self.maze.as_deref())?;
        let mode = self.options.mode;
        let mut options = self.options.into_options();
        if let Some(path) = &self.maze {
            options = play::with_maze_from_file(&Source::load(path, self.reading.hints())?, path, options)?;
        }
        options.mode = mode.unwrap_or(options.mode);
        options.robot = self.robot.unwrap_or(options.robot);
        options.robot_speed = self.robot_speed.unwrap_or(options.robot_speed);
        let contest = if self.knockout { RoomContest::Knockout } else { RoomContest::Cup };
        let settings = RoomSettings { options, contest, rounds: self.rounds, start_at: self.start_at.map(usize::from) };
        settings.check().map_err(|cause| Failure::about_maze(self.maze.as_deref(), cause))?;
        Ok(settings)
    }
}
