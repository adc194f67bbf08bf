//! A seat of a replay, with its log.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ROBOTS, log::Log, memory::Memory, party::Guest};
use crate::{
    maze::Size,
    setup::{self, RobotKind, Rules, Run, Start},
    storage::{ReplayError, names::Names, v1},
};

const STARTS: Names<Start> = Names {
    known: &[
        (Start::Main, "main"),
        (Start::Further(0), "2"),
        (Start::Further(1), "3"),
        (Start::Further(2), "4"),
        (Start::Robot(0), "robot"),
        (Start::Robot(1), "robot-2"),
        (Start::Robot(2), "robot-3"),
    ],
    unknown: "one of its starts is unknown",
};

#[derive(Serialize, Deserialize)]
pub struct Seat {
    start: String,
    driver: Driver,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest: Option<Guest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<Memory>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Driver {
    Person { movement: v1::Movement, intents: Log },
    Robot { kind: String, speed: f64 },
    Program { speed: f64, intents: Log },
    Ghost { movement: v1::Movement, intents: Log, finish: u32 },
}

impl Seat {
    /// Converts the seat, and appends a person's or a program's log to `logs`.
    pub fn read(
        self,
        size: Size,
        ghosts_rules: Rules,
        logs: &mut Vec<Arc<setup::Log>>,
    ) -> Result<setup::Seat, ReplayError> {
        let driver = match self.driver {
            Driver::Person { movement, intents } => {
                logs.push(intents.read()?);
                setup::Driver::Person(movement.read()?)
            }
            Driver::Robot { kind, speed } => match ROBOTS.read(&kind)? {
                RobotKind::Program => return Err("its program has no moves".into()),
                kind => setup::Driver::Robot(kind, v1::read_speed(speed)?),
            },
            Driver::Program { speed, intents } => {
                logs.push(intents.read()?);
                setup::Driver::Robot(RobotKind::Program, v1::read_speed(speed)?)
            }
            Driver::Ghost { movement, intents, finish } => {
                let finish = v1::read_length(finish)?;
                setup::Driver::Ghost(Run {
                    rules: ghosts_rules,
                    movement: movement.read()?,
                    log: intents.read()?,
                    finish,
                })
            }
        };
        Ok(setup::Seat {
            guest: self.guest.map(Guest::read).transpose()?,
            memory: self.memory.map(|memory| memory.read(size)).transpose()?.unwrap_or_default(),
            ..setup::Seat::new(driver, STARTS.read(&self.start)?)
        })
    }

    /// Converts a seat. `log` is needed for a person or a program, and is ignored for the others.
    pub fn write(seat: &setup::Seat, size: Size, log: Option<&Arc<setup::Log>>) -> Option<Self> {
        let driver = match &seat.driver {
            setup::Driver::Person(movement) => {
                Driver::Person { movement: v1::Movement::write(*movement), intents: Log::write(log?)? }
            }
            setup::Driver::Robot(RobotKind::Program, speed) => {
                Driver::Program { speed: (*speed).into(), intents: Log::write(log?)? }
            }
            setup::Driver::Robot(kind, speed) => Driver::Robot { kind: ROBOTS.write(*kind)?, speed: (*speed).into() },
            setup::Driver::Ghost(run) => Driver::Ghost {
                movement: v1::Movement::write(run.movement),
                intents: Log::write(&run.log)?,
                finish: run.finish.0,
            },
        };
        let guest = match &seat.guest {
            Some(guest) => Some(Guest::write(guest)?),
            None => None,
        };
        Some(Self { start: STARTS.write(seat.start)?, driver, guest, memory: Memory::write(&seat.memory, size) })
    }
}
