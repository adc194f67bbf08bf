//! The JSON in the database's rows.

use serde::{Deserialize, Serialize};

use super::{About, Owner};
use crate::{
    records,
    storage::{names::Fault, v2},
};

#[derive(Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    shared: v2::Record,
    #[serde(flatten)]
    about: About,
}

impl Record {
    pub fn read(self) -> Result<records::Record, Fault> {
        let shared = self.shared.read()?;
        Ok(records::Record { about: self.about.read(shared.about)?, ..shared })
    }

    pub fn write(record: &records::Record) -> Option<Self> {
        Some(Self { shared: v2::Record::write(record)?, about: About::write(record.about) })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    #[serde(flatten)]
    shared: v2::Progress,
    owners: Vec<Option<Owner>>,
}

impl Progress {
    pub fn read(self) -> Result<records::Progress, Fault> {
        let owners = self.owners.into_iter().map(|owner| owner.map(Owner::read)).collect();
        Ok(records::Progress { owners, ..self.shared.read()? })
    }

    pub fn write(progress: &records::Progress) -> Option<Self> {
        let owners = progress.owners.iter().map(|owner| owner.map(Owner::write)).collect();
        Some(Self { shared: v2::Progress::write(progress)?, owners })
    }
}
