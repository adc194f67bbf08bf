//! What the player is told about levels that are not part of the campaign.

use super::Words;
use crate::setup::{BrokenLevel, Origin, Phrase, StarredLevel};

impl Words {
    pub fn level_called(&self, name: Option<&Phrase>) -> String {
        name.map_or_else(|| self.get("untitled-level"), |name| self.phrase(name))
    }

    pub fn starred_level(&self, level: StarredLevel) -> String {
        match level {
            StarredLevel::Campaign(level) => self.level(level),
            StarredLevel::Custom(tag) => self.level_called(tag.name.as_ref()),
        }
    }

    pub fn origin(&self, origin: &Origin) -> String {
        match origin {
            &Origin::Pack { ref name, number, .. } => {
                self.with("level-of", [("world", self.phrase(name).into()), ("number", number.into())])
            }
            Origin::Received => self.get("from-friends"),
            Origin::Editor => self.get("test-run"),
        }
    }

    pub fn why_broken(&self, cause: &BrokenLevel) -> String {
        match cause {
            BrokenLevel::Unreadable(message) => self.about_file(message),
            BrokenLevel::Unplayable(cause) => self.why_unplayable(cause),
            BrokenLevel::NeedsAProgram => self.get("level-needs-a-program"),
        }
    }
}
