//! Reads the model of the result card.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{leaderboard::LeaderboardReader, rival::RivalReader, situation::Situation};
use crate::{
    game::Phase,
    matches::{
        ThisRound,
        contests::{AfterLevel, Next, Restart},
    },
    records::{
        Record,
        standings::{self, Best, Medal, RoundTargets},
    },
    screens::{
        Home, Screen,
        round::model::{Offers, Stakes, Summary},
    },
    setup::{BestOf, Speed, Ticks},
    view::Aids,
};

#[derive(SystemParam)]
pub struct SummaryReader<'w, 's> {
    situation: Situation<'w, 's>,
    rival: RivalReader<'w, 's>,
    leaderboard: LeaderboardReader<'w, 's>,
    this_round: Option<Res<'w, ThisRound>>,
    aids: Res<'w, Aids>,
    home: Res<'w, Home>,
}

impl SummaryReader<'_, '_> {
    /// Returns `None` until the round is decided and recorded.
    pub fn summary(&self, runs_with_ghost: bool) -> Option<Summary> {
        let record = self.record().filter(|_| self.situation.outcome.is_some())?;
        let series = &self.situation.series;
        let rules = series.rules();
        let records = &self.situation.profile.records;
        let level = self.situation.level().zip(record.stars);
        let marks = self.marks(record)?;
        let stakes = match series.local_result() {
            _ if series.is_extra_run && series.setup.seating().waits_for_every_place => Stakes::Round,
            _ if series.is_extra_run => Stakes::Race,
            _ if series.setup.best_of == BestOf::ONE => Stakes::Race,
            Some(winner) => Stakes::Match(winner),
            None => Stakes::Round,
        };
        let has_one_best_route = self.situation.round.setup.terms().has_one_best_route;
        let finish = record.verdict.finish();
        let has_a_companion = level.is_some() && has_one_best_route && (marks.best.is_some() || finish.is_some());
        Some(Summary {
            title: self.title(),
            verdict: record.verdict.clone(),
            faces: self.situation.faces(),
            stakes,
            best_of: series.setup.best_of,
            leaderboard: self.leaderboard.leaderboard(),
            rival: self.rival.opponent(),
            rivals_figure: self.rival.figure(self.situation.player.cell()),
            earlier_results: self.situation.earlier_results(),
            rivals_time: self.rival.time(),
            spent: self.situation.player.spent(),
            has_terrain: !self.situation.round.board.is_plain(),
            objective: *self.situation.objective,
            marks,
            medal: Medal::of(record),
            level,
            standing: rules.standing(series, record, records),
            moment: rules.moment(series, record, records).filter(|_| !series.is_extra_run),
            beatable_speed: finish
                .filter(|_| has_one_best_route && level.is_none() && record.is_own() && !series.keeps_its_maze())
                .and_then(|time| fastest_beaten_speed(self.situation.round.robot_route(), time)),
            can_still_finish: *self.situation.phase == Phase::Overtime && !self.situation.is_trapped(),
            is_trapped: self.situation.is_trapped(),
            shows_route: self.aids.route,
            attempts: self
                .situation
                .round
                .ready_lesson()
                .filter(|_| self.aids.lesson)
                .map(|lesson| lesson.attempts.clone()),
            offers: Offers { companion: has_a_companion.then_some(runs_with_ghost), ..self.offers(record) },
        })
    }

    /// Decides which buttons the card has. The caller fills in `companion`.
    fn offers(&self, record: &Record) -> Offers {
        let terms = self.situation.series.terms();
        let can_go_on = !(self.situation.series.must_finish && *self.situation.phase == Phase::Overtime);
        let is_over = can_go_on && self.situation.series.local_result().is_some();
        let is_a_level = terms.restart == Restart::AsRetry;
        let has_one_best_route = self.situation.round.setup.terms().has_one_best_route;
        let main_label = match self.onward() {
            Some(AfterLevel::Retry) => "retry",
            Some(AfterLevel::To(_) | AfterLevel::NextInPack) => "next-level",
            Some(AfterLevel::Editor) => "quit-to-editor",
            Some(AfterLevel::Ending) => "to-the-ending",
            Some(AfterLevel::Home) => "to-the-map",
            None if self.rival.ghost().is_some() => "race-again",
            None if is_over => terms.continue_label,
            None => "next-round",
        };
        let has_a_ghost = || {
            record.is_own() && standings::fastest_run_on(record.about.maze, &self.situation.profile.records).is_some()
        };
        Offers {
            main_label: can_go_on.then_some(main_label),
            leave: (is_over || is_a_level).then_some(match self.home.0 {
                _ if self.onward() == Some(AfterLevel::Editor) => "editor",
                _ if is_a_level => "map",
                Screen::Lobby => "to-the-lobby",
                _ => "menu",
            }),
            retry: can_go_on,
            show_route: has_one_best_route
                && !self.aids.route
                && self.situation.series.allows_help_in(*self.situation.phase),
            watch: can_go_on,
            race_ghost: is_over && !is_a_level && has_one_best_route && has_a_ghost(),
            copy: self.text_to_share().is_some(),
            save_run: record.is_own() && record.verdict.finish().is_some(),
            companion: None,
        }
    }

    /// Returns where the round leads, if it is a level.
    pub fn onward(&self) -> Option<AfterLevel> {
        let record = self.record().filter(|_| self.situation.series.terms().next == Next::Level)?;
        Some(self.situation.series.rules().onward(record, &self.situation.profile.records))
    }

    /// Returns what the round is measured against. A level has a best time, whatever its objective.
    fn marks(&self, record: &Record) -> Option<RoundTargets> {
        let marks = self.situation.marks()?;
        let rules = self.situation.series.rules();
        if rules.level().is_none() {
            return Some(marks);
        }
        let best = rules.best_run(standings::before(record.about.id, &self.situation.profile.records));
        Some(RoundTargets { best: best.map(|(time, _)| Best::OnThisMaze(time)), ..marks })
    }

    fn title(&self) -> String {
        let rules = self.situation.series.rules();
        let name = rules.name(self.situation.series.setup.mode, &self.situation.words);
        let caption = self.situation.caption();
        if caption.starts_with(&name) { caption } else { format!("{name} · {caption}") }
    }

    pub fn text_to_share(&self) -> Option<String> {
        self.situation.series.rules().text_to_share(
            self.record()?,
            &self.situation.profile.records,
            &self.situation.words,
        )
    }

    /// Returns the record of this round, once it has been recorded.
    fn record(&self) -> Option<&Record> {
        let id = self.this_round.as_deref()?.id;
        self.situation.profile.records.iter().rfind(|record| record.about.id == id)
    }
}

/// Returns the highest speed, in steps of 0.01 cells a second, at which Oracle needs longer than `time` for a route
/// that costs `route`. Returns `None` if that is below the slowest speed allowed.
fn fastest_beaten_speed(route: u32, time: Ticks) -> Option<Speed> {
    let hundredths =
        (u64::from(route) * 100 * u64::from(Ticks::PER_SECOND)).div_ceil(time.0.max(1).into()).saturating_sub(1);
    Speed::try_from((hundredths as f64 / 100.0).min(Speed::FASTEST.into())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_robot_that_would_have_drawn_is_not_beaten() {
        assert_eq!(fastest_beaten_speed(50, Ticks(1200)), Some(Speed::nearest(4.99)));
        assert_eq!(fastest_beaten_speed(50, Ticks(1199)), Some(Speed::nearest(5.0)));
        assert_eq!(fastest_beaten_speed(50, Ticks(12_000)), None);
    }
}
