//! `maze-race join`, which enters a robot or a program in a room.

use std::{
    thread,
    time::{Duration, Instant},
};

use crate::{
    cli::{Answer, Failure, output, trial},
    net::{Connection, Link, Lost},
    program,
    room::{Hello, Name, PilotChoice, RacerOutput, RobotRacer, Role, ToClient},
    setup::{RobotKind, Speed},
};

/// The time between two looks at the connection and the clock. It is about half a tick.
const STEP: Duration = Duration::from_millis(4);
/// The time for which a racer tries to get a lost connection back.
const LONGEST_OUTAGE: Duration = Duration::from_secs(20);
const TIME_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("racer").required(true).args(["robot", "program"]))]
pub struct Join {
    /// The link that the host of the room gave you
    link: Link,
    /// The name that the others see. It is cut to 20 characters
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    name: Option<String>,
    /// Enter this built-in robot
    #[arg(long, value_enum)]
    robot: Option<RobotKind>,
    /// Enter your own robot, such as 'python3 mouse.py'. It runs on this machine, and must speak the protocol of the mms
    /// micromouse simulator
    #[arg(long, value_name = "COMMAND")]
    program: Option<program::Command>,
    /// The robot's speed, from 0.5 to 15
    #[arg(long, value_name = "CELLS_PER_SECOND", default_value_t = Speed::JOG, allow_negative_numbers = true)]
    robot_speed: Speed,
    /// Print one line of JSON for each event of the match
    #[arg(long)]
    events: bool,
}

/// A racer, and its connection to the room.
struct Visit {
    link: Link,
    hello: Hello,
    racer: RobotRacer,
    connection: Connection,
    began: Instant,
    /// The moment at which the connection was lost, unless the host has welcomed the racer since.
    lost_since: Option<Instant>,
}

pub fn run(args: Join) -> Result<Answer, Failure> {
    let choice = match (args.program, args.robot) {
        (Some(command), _) => PilotChoice::Program(command),
        (None, Some(kind)) if kind != RobotKind::Program => PilotChoice::BuiltIn(kind),
        (None, _) => return Err(Failure("name the program with --program COMMAND".into())),
    };
    trial::stop_programs_on_request()?;
    let role = Role::Robot { kind: choice.kind(), speed: args.robot_speed };
    let hello = Hello::new(Name::new(&args.name.unwrap_or_default()), role);
    let connection = connect(&args.link, &hello)?;
    let racer = RobotRacer::new(choice, args.robot_speed);
    let mut visit = Visit { link: args.link, hello, racer, connection, began: Instant::now(), lost_since: None };
    while !visit.racer.is_match_over() {
        thread::sleep(STEP);
        visit.read_messages()?;
        visit.race(args.events)?;
    }
    Ok(Answer::Yes)
}

fn connect(link: &Link, hello: &Hello) -> Result<Connection, Failure> {
    Connection::open(link, hello.clone()).map_err(|cause| Failure(format!("cannot open a connection: {cause}")))
}

impl Visit {
    fn read_messages(&mut self) -> Result<(), Failure> {
        while !self.racer.is_match_over()
            && let Some(received) = self.connection.receive()
        {
            match received {
                Ok(message) => self.handle(message)?,
                Err(lost) => return self.reconnect(&lost),
            }
        }
        Ok(())
    }

    fn handle(&mut self, message: ToClient) -> Result<(), Failure> {
        if matches!(message, ToClient::Welcome { .. }) && self.lost_since.take().is_some() {
            output::remark("note", "the connection is back");
        }
        self.racer.receive(message, self.began.elapsed()).map_err(|cause| Failure(cause.to_string()))
    }

    /// Tries to connect again, unless the racer was refused, has never been in the room, or has tried for long enough.
    fn reconnect(&mut self, lost: &Lost) -> Result<(), Failure> {
        if !self.racer.has_a_seat() || matches!(lost, Lost::Refused(_) | Lost::Unreadable) {
            return Err(Failure(format!("{}: {lost}", self.link)));
        }
        let since = self.lost_since.get_or_insert_with(|| {
            output::remark("note", format_args!("{lost}; trying again for {} s", LONGEST_OUTAGE.as_secs()));
            Instant::now()
        });
        if since.elapsed() >= LONGEST_OUTAGE {
            return Err(Failure(format!("{}: the host is gone", self.link)));
        }
        thread::sleep(TIME_BETWEEN_ATTEMPTS);
        self.connection = connect(&self.link, &self.hello)?;
        Ok(())
    }

    fn race(&mut self, as_json: bool) -> Result<(), Failure> {
        self.racer.advance(self.began.elapsed());
        for wanted in self.racer.take_outputs() {
            match wanted {
                // After an outage, the host says from which tick it needs reports.
                RacerOutput::Send(_) if self.lost_since.is_some() => {}
                RacerOutput::Send(message) => self.connection.send(message),
                RacerOutput::Event(event) => super::print_event(&event, as_json)?,
                RacerOutput::GaveUp(reason) => output::remark("note", format_args!("the robot gives up: {reason}")),
            }
        }
        Ok(())
    }
}
