//! The JSON in the database's rows.

use serde::{Deserialize, Serialize};

use super::About;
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
