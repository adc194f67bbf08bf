//! A level of the campaign: one round, for stars, as often as the player likes.

use super::{ContestRules, Leaving, Next, Onward, Restart, Terms};
use crate::{
    matches::Series,
    records::{Contest, Record, RoundId, standings},
    setup::{CampaignLevel, Difficulty, LevelName, MatchSetup, Mode},
    widgets::Words,
};

pub struct Campaign {
    pub level: LevelName,
    pub difficulty: Difficulty,
}

impl ContestRules for Campaign {
    fn terms(&self) -> Terms {
        Terms {
            allows_help: true,
            restart: Restart::AsRetry,
            allows_speed_change: false,
            leaving: Leaving::DiscardsTheMatch,
            hides_maze_until_go: false,
            next: Next::Level,
            go_on_label: "campaign",
            copy_label: "copy-code",
            quit_label: "quit-to-map",
        }
    }

    fn new_match(&self, options: &MatchSetup, _: &[Record]) -> Series {
        let level = self.level().unwrap_or(&CampaignLevel::all()[0]);
        Series::new(
            Contest::Campaign(level.name, self.difficulty),
            level.setup(self.difficulty, options.as_played().movement),
        )
    }

    fn name(&self, _: Mode, words: &Words) -> String {
        self.level().map_or_else(|| words.get("campaign"), |level| words.level(level))
    }

    fn caption(&self, _: &Series, words: &Words) -> String {
        words.difficulty(self.difficulty)
    }

    fn standing(&self, _: &Series, _: RoundId, records: &[Record], words: &Words) -> String {
        words.stars_of_all(standings::Campaign::of(records).stars())
    }

    fn level(&self) -> Option<&'static CampaignLevel> {
        CampaignLevel::named(self.level)
    }

    fn companion(&self, records: &[Record]) -> Option<RoundId> {
        standings::Campaign::of(records).on(self.level()?).best.map(|(_, round)| round)
    }

    fn onward(&self, round: &Record, records: &[Record]) -> Onward {
        match self.level().map(CampaignLevel::next) {
            _ if round.stars.unwrap_or_default().count() == 0 => Onward::Retry,
            Some(Some(next)) if standings::Campaign::of(records).is_open(next.world) => {
                Onward::To(Contest::Campaign(next.name, self.difficulty))
            }
            Some(None) => Onward::Ending,
            _ => Onward::Home,
        }
    }
}
