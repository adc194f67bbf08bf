//! `maze-race join`, which opens the window in a room, or enters a robot or a program there.

use std::{
    thread,
    time::{Duration, Instant},
};

use crate::{
    app::FirstScreen,
    cli::{Answer, Failure, output, play, trial},
    matches::rooms::JoinRoom,
    net::{Connection, LONGEST_OUTAGE, Link, Lost, News, RoomConnection, Ticket},
    program,
    room::{ClientOutput, Name, PilotChoice, RobotRacer, Role, ToClient},
    setup::{Movement, RobotKind, Speed},
    storage::Folders,
};

/// The time between two looks at the connection and the clock. It is about half a tick.
const STEP: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("entrant").args(["robot", "program"]))]
pub struct Join {
    /// The link that the host of the room gave you
    link: Link,
    /// The name that the others see. It is cut to 20 characters [default: the profile's name]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    name: Option<String>,
    /// Only watch
    #[arg(long, conflicts_with = "entrant")]
    watch: bool,
    /// Enter this built-in robot, and open no window
    #[arg(long, value_enum)]
    robot: Option<RobotKind>,
    /// Enter your own robot, such as 'python3 mouse.py', and open no window. It runs on this machine, and must speak the
    /// protocol of the mms micromouse simulator
    #[arg(long, value_name = "COMMAND")]
    program: Option<program::Command>,
    /// The robot's speed, from 0.5 to 15 [default: 2]
    #[arg(long, value_name = "CELLS_PER_SECOND", requires = "entrant", allow_negative_numbers = true)]
    robot_speed: Option<Speed>,
    /// Print one line of JSON for each event of the match
    #[arg(long)]
    events: bool,
}

/// A robot, and its connection to the room.
struct Entrant {
    racer: RobotRacer,
    connection: RoomConnection,
    began: Instant,
    is_interrupted: bool,
}

pub fn run(args: Join) -> Result<Answer, Failure> {
    let choice = match (args.program.clone(), args.robot) {
        (Some(command), _) => PilotChoice::Program(command),
        (None, Some(RobotKind::Program)) => return Err(Failure("name the program with --program COMMAND".into())),
        (None, Some(kind)) => PilotChoice::BuiltIn(kind),
        (None, None) => return open_window(args),
    };
    trial::stop_programs_on_request()?;
    let role = Role::Robot { kind: choice.kind(), speed: args.robot_speed.unwrap_or(Speed::JOG) };
    let name = Name::new(args.name.as_deref().unwrap_or_default());
    let explain = |lost| failure(&args.link, &lost);
    let connection = ticket(&args.link, name, role).enter().map_err(explain)?;
    let mut entrant =
        Entrant { racer: RobotRacer::new(choice), connection, began: Instant::now(), is_interrupted: false };
    while !entrant.has_finished() {
        thread::sleep(STEP);
        entrant.read_news().map_err(explain)?;
        entrant.race(args.events)?;
    }
    Ok(Answer::Yes)
}

/// Opens the window, unless the room would refuse the player. The window joins only once it is ready, so that a room
/// which then starts at once does not count down while the window is still opening.
fn open_window(args: Join) -> Result<Answer, Failure> {
    let folders = Folders::find().map(|home| home.last_chosen());
    let name = Name::new(&args.name.or(folders.as_ref().map(Folders::profile_name)).unwrap_or_default());
    let role = if args.watch { Role::Watcher } else { Role::person(Movement::default()) };
    let hello = ticket(&args.link, name.clone(), role).hello;
    Connection::knock(&args.link, hello).map_err(|lost| failure(&args.link, &lost))?;
    let Link { address, code } = args.link;
    let join = JoinRoom { address, code: Some(code), name, watches: args.watch };
    play::run_window(folders, FirstScreen::Room(join), args.events)
}

fn ticket(link: &Link, name: Name, role: Role) -> Ticket {
    let folders = Folders::find().map(|home| home.last_chosen());
    Ticket::new(link.address.clone(), Some(link.code), name, role, folders.as_ref())
}

fn failure(link: &Link, lost: &Lost) -> Failure {
    Failure(format!("{link}: {lost}"))
}

impl Entrant {
    /// Whether a match has ended since the robot came. The host also repeats the results of one that was over before.
    fn has_finished(&self) -> bool {
        self.racer.visit.is_match_over() && self.racer.visit.round.is_some()
    }

    fn read_news(&mut self) -> Result<(), Lost> {
        while !self.has_finished()
            && let Some(news) = self.connection.receive()
        {
            match news {
                News::Message(message, arrival) => {
                    if matches!(message, ToClient::Welcome { .. }) && std::mem::take(&mut self.is_interrupted) {
                        output::remark("note", "the connection is back");
                    }
                    self.racer.receive(message, arrival.saturating_duration_since(self.began))?;
                }
                News::Interrupted => {
                    self.is_interrupted = true;
                    let seconds = LONGEST_OUTAGE.as_secs();
                    output::remark("note", format_args!("the host does not answer; trying again for {seconds} s"));
                }
                News::Ended(lost) => return Err(lost),
            }
        }
        Ok(())
    }

    fn race(&mut self, as_json: bool) -> Result<(), Failure> {
        self.racer.advance(self.began.elapsed());
        for wanted in self.racer.visit.take_outputs() {
            match wanted {
                ClientOutput::Send(message) => self.connection.send(message),
                ClientOutput::Event(event) => super::print_event(&event, as_json)?,
                ClientOutput::GaveUp(reason) => output::remark("note", format_args!("the robot gives up: {reason}")),
            }
        }
        Ok(())
    }
}
