//! A seat of a replay, with its log.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ROBOTS;
use crate::{
    setup::{self, Log, Run, Start},
    storage::{ReplayError, names::Names, v1},
};

const STARTS: Names<Start> =
    Names { known: &[(Start::Main, "main"), (Start::Robot, "robot")], unknown: "one of its starts is unknown" };

#[derive(Serialize, Deserialize)]
pub struct Seat {
    start: String,
    driver: Driver,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Driver {
    Person { movement: v1::Movement, intents: v1::Log },
    Robot { kind: String, speed: f64 },
    Ghost { movement: v1::Movement, intents: v1::Log, finish: u32 },
}

impl Seat {
    /// A person's log is added to `logs`.
    pub fn read(self, logs: &mut Vec<Arc<Log>>) -> Result<setup::Seat, ReplayError> {
        let driver = match self.driver {
            Driver::Person { movement, intents } => {
                logs.push(intents.read()?);
                setup::Driver::Person(movement.read()?)
            }
            Driver::Robot { kind, speed } => setup::Driver::Robot(ROBOTS.read(&kind)?, v1::read_speed(speed)?),
            Driver::Ghost { movement, intents, finish } => {
                let finish = v1::read_length(finish)?;
                setup::Driver::Ghost(Run { movement: movement.read()?, log: intents.read()?, finish })
            }
        };
        Ok(setup::Seat { driver, start: STARTS.read(&self.start)? })
    }

    /// `log` is for a person.
    pub fn write(seat: &setup::Seat, log: Option<&Arc<Log>>) -> Option<Self> {
        let driver = match &seat.driver {
            setup::Driver::Person(movement) => {
                Driver::Person { movement: v1::Movement::write(*movement), intents: v1::Log::write(log?) }
            }
            setup::Driver::Robot(kind, speed) => Driver::Robot { kind: ROBOTS.write(*kind)?, speed: (*speed).into() },
            setup::Driver::Ghost(run) => Driver::Ghost {
                movement: v1::Movement::write(run.movement),
                intents: v1::Log::write(&run.log),
                finish: run.finish.0,
            },
        };
        Some(Self { start: STARTS.write(seat.start)?, driver })
    }
}
