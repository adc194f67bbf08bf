//! The contest of a campaign level: one round, played for stars, as often as the player likes.

use super::{Achievement, AfterLevel, ContestRules, ContestTerms, Leaving, Next, Restart};
use crate::{
    matches::Series,
    records::{Contest, Record, RoundId, standings},
    setup::{CampaignLevel, Difficulty, LevelName, MatchOptions, Mode, StarredLevel, Ticks, WorldName},
    words::Words,
};

/// The terms of any level that is played for stars.
pub(super) const TERMS: ContestTerms = ContestTerms {
    allows_help: true,
    allows_help_afterwards: true,
    restart: Restart::AsRetry,
    allows_speed_change: false,
    leaving: Leaving::DiscardsTheMatch,
    hides_maze_until_go: false,
    next: Next::Level,
    continue_label: "campaign",
    quit_label: "quit-to-map",
};

pub struct Campaign {
    pub level: LevelName,
    pub difficulty: Difficulty,
}

/// Returns the sentence that tells a friend how `round` went on the level called `name`.
pub(super) fn text_to_share(name: String, round: &Record, words: &Words) -> Option<String> {
    let values = [
        ("level", name.into()),
        ("time", round.verdict.finish()?.to_string().into()),
        ("stars", words.with("star-count", [("count", round.stars?.count().into())]).into()),
    ];
    Some(words.with("share-level", values))
}

impl Campaign {
    /// Returns the level that is played, if this release has it.
    fn own_level(&self) -> Option<&'static CampaignLevel> {
        CampaignLevel::named(self.level)
    }
}

impl ContestRules for Campaign {
    fn terms(&self) -> ContestTerms {
        TERMS
    }

    fn new_match(&self, options: &MatchOptions, _: &[Record]) -> Series {
        let level = self.own_level().unwrap_or(&CampaignLevel::all()[0]);
        Series::new(
            Contest::Campaign(level.name, self.difficulty),
            &level.match_options(self.difficulty, options.as_played().movement),
        )
    }

    fn name(&self, _: Mode, words: &Words) -> String {
        self.own_level().map_or_else(|| words.get("campaign"), |level| words.level(level))
    }

    fn caption(&self, _: &Series, words: &Words) -> String {
        words.difficulty(self.difficulty)
    }

    fn moment(&self, _: &Series, round: &Record, records: &[Record]) -> Option<Achievement> {
        let world = self.own_level()?.world;
        let next = WorldName::ALL.into_iter().find(|next| next.previous() == Some(world))?;
        let is_open = |records| standings::Campaign::of(records).is_open(next);
        (!is_open(standings::before(round.about.id, records)) && is_open(records))
            .then_some(Achievement::WorldOpened(next))
    }

    fn text_to_share(&self, round: &Record, _: &[Record], words: &Words) -> Option<String> {
        text_to_share(self.name(round.mode, words), round, words)
    }

    fn level(&self) -> Option<StarredLevel> {
        self.own_level().map(StarredLevel::Campaign)
    }

    fn best_run(&self, records: &[Record]) -> Option<(Ticks, RoundId)> {
        standings::Campaign::of(records).on(self.own_level()?).best
    }

    fn onward(&self, round: &Record, records: &[Record]) -> AfterLevel {
        match self.own_level().map(CampaignLevel::next) {
            _ if round.stars.unwrap_or_default().count() == 0 => AfterLevel::Retry,
            Some(Some(next)) if standings::Campaign::of(records).is_open(next.world) => {
                AfterLevel::To(Contest::Campaign(next.name, self.difficulty))
            }
            Some(None) => AfterLevel::Ending,
            _ => AfterLevel::Home,
        }
    }
}
