//! The JSON in the database's rows.

use serde::{Deserialize, Serialize};

use crate::{
    profile::{self, names::Fault, v1},
    setup::Ticks,
};

#[derive(Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    record: v1::Record,
    ghost: Option<u32>,
}

impl Record {
    pub fn read(self) -> Result<profile::Record, Fault> {
        Ok(profile::Record { ghost: self.ghost.map(Ticks), ..self.record.read()? })
    }

    pub fn write(record: &profile::Record) -> Option<Self> {
        Some(Self { record: v1::Record::write(record)?, ghost: record.ghost.map(|time| time.0) })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    #[serde(flatten)]
    progress: v1::Progress,
    rival_speed: Option<f64>,
}

impl Progress {
    pub fn read(self) -> Result<profile::Progress, Fault> {
        Ok(profile::Progress {
            rival_speed: self.rival_speed.map(v1::read_speed).transpose()?,
            ..self.progress.read()?
        })
    }

    pub fn write(progress: &profile::Progress) -> Option<Self> {
        Some(Self { progress: v1::Progress::write(progress)?, rival_speed: progress.rival_speed.map(f64::from) })
    }
}
