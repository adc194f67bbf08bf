//! The level of a round that is not part of the campaign.

use serde::{Deserialize, Serialize};

use crate::{
    setup::{self, LevelId, LevelTag, Run, Ticks, WorldName},
    storage::names::Fault,
};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Level {
    id: u32,
    name: Option<Phrase>,
    world: String,
    authors_time: Option<u32>,
    origin: Origin,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Pack { name: Phrase, number: u16, has_a_next: bool },
    Received,
    Editor,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Phrase {
    text: String,
    chinese: Option<String>,
}

impl Level {
    pub fn read(self) -> Result<&'static LevelTag, Fault> {
        let authors_time = self.authors_time.map(Ticks);
        if authors_time > Some(Run::LONGEST_PACKED) {
            return Err("its author's time is too long");
        }
        let origin = match self.origin {
            Origin::Pack { name, number, has_a_next } => {
                setup::Origin::Pack { name: name.read(), number: number.into(), has_a_next }
            }
            Origin::Received => setup::Origin::Received,
            Origin::Editor => setup::Origin::Editor,
        };
        let world = WorldName::named(&self.world).ok_or("its world is unknown")?;
        Ok(LevelTag { id: LevelId(self.id), name: self.name.map(Phrase::read), world, authors_time, origin }.interned())
    }

    pub fn write(tag: &LevelTag) -> Self {
        let origin = match tag.origin {
            setup::Origin::Pack { ref name, number, has_a_next } => {
                Origin::Pack { name: Phrase::write(name), number: number as u16, has_a_next }
            }
            setup::Origin::Received => Origin::Received,
            setup::Origin::Editor => Origin::Editor,
        };
        let name = tag.name.as_ref().map(Phrase::write);
        Self {
            id: tag.id.0,
            name,
            world: tag.world.to_string(),
            authors_time: tag.authors_time.map(|time| time.0),
            origin,
        }
    }
}

impl Phrase {
    fn read(self) -> setup::Phrase {
        setup::Phrase::new(&self.text, self.chinese.as_deref())
    }

    fn write(phrase: &setup::Phrase) -> Self {
        Self { text: phrase.text.clone(), chinese: phrase.chinese.clone() }
    }
}
