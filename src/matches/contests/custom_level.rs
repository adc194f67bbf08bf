//! The contest of a level from a pack, a friend or the editor. It is played for stars, as a level of the campaign is.

use super::{Achievement, AfterLevel, ContestRules, ContestTerms, campaign};
use crate::{
    matches::Series,
    records::{Contest, Record, RoundId, standings::PackProgress},
    setup::{LevelTag, MatchOptions, Mode, Origin, StarredLevel, Ticks},
    words::Words,
};

/// A designer tests a level again and again, and knows it already.
const COUNTDOWN_OF_A_TEST: Ticks = Ticks::from_millis(500);

pub struct CustomLevel(pub &'static LevelTag);

impl CustomLevel {
    fn is_a_test(&self) -> bool {
        self.0.origin == Origin::Editor
    }
}

impl ContestRules for CustomLevel {
    fn terms(&self) -> ContestTerms {
        ContestTerms { quit_label: if self.is_a_test() { "quit-to-editor" } else { "quit-to-map" }, ..campaign::TERMS }
    }

    /// `options` must be the level's own, from [`Level::match_options`](crate::setup::Level::match_options).
    fn new_match(&self, options: &MatchOptions, records: &[Record]) -> Series {
        let mut series = Series::new(Contest::CustomLevel(self.0), options);
        series.is_practice = self.is_a_test();
        // Before the first win, the author's ghost would give the route away.
        if PackProgress::of(records).on(self.0.id).stars.count() > 0 {
            series.companion = series.authors_ghost();
        }
        series
    }

    fn countdown(&self) -> Option<Ticks> {
        self.is_a_test().then_some(COUNTDOWN_OF_A_TEST)
    }

    fn name(&self, _: Mode, words: &Words) -> String {
        words.level_called(self.0.name.as_ref())
    }

    fn caption(&self, _: &Series, words: &Words) -> String {
        words.origin(&self.0.origin)
    }

    fn moment(&self, _: &Series, _: &Record, _: &[Record]) -> Option<Achievement> {
        None
    }

    fn text_to_share(&self, round: &Record, _: &[Record], words: &Words) -> Option<String> {
        campaign::text_to_share(self.name(round.mode, words), round, words).filter(|_| !self.is_a_test())
    }

    fn level(&self) -> Option<StarredLevel> {
        Some(StarredLevel::Custom(self.0))
    }

    fn best_run(&self, records: &[Record]) -> Option<(Ticks, RoundId)> {
        let progress = if self.is_a_test() { PackProgress::in_tests(records) } else { PackProgress::of(records) };
        progress.on(self.0.id).best
    }

    fn onward(&self, round: &Record, _: &[Record]) -> AfterLevel {
        match self.0.origin {
            Origin::Editor => AfterLevel::Editor,
            _ if round.stars.unwrap_or_default().count() == 0 => AfterLevel::Retry,
            Origin::Pack { has_a_next: true, .. } => AfterLevel::NextInPack,
            Origin::Pack { .. } | Origin::Received => AfterLevel::Home,
        }
    }
}
