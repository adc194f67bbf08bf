//! Reads the models of the HUD and the result out of the world.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    hud::{Hud, Rival},
    level_bar::LevelInPlay,
    level_card::LevelResult,
    result::{RivalResult, Summary},
};
use crate::{
    game::{
        Clock, Conduct, Explorer, Finished, Intents, Key, Lives, MainRival, Mover, Outcome, Phase, Rhythm, Round,
        Values, Viewpoint,
    },
    matches::{Goals, Series, ThisRound, contests::Next},
    records::{
        Record,
        standings::{self, Campaign, Medal},
    },
    setup::{Opponent, Run, Speed, Ticks, WorldName},
    storage::Profile,
    widgets::Words,
};

const A_RULE_SHOWS_FOR: Ticks = Ticks::from_millis(4000);

type Runner = (&'static Mover, Option<&'static Finished>);

#[derive(SystemParam)]
pub struct Scoreboard<'w, 's> {
    series: Res<'w, Series>,
    round: Res<'w, Round>,
    this_round: Option<Res<'w, ThisRound>>,
    goals: Option<Res<'w, Goals>>,
    profile: Res<'w, Profile>,
    words: Res<'w, Words>,
    explorer: Option<Single<'w, 's, &'static Explorer, With<MainRival>>>,
    values: Res<'w, Values>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    conduct: Res<'w, Conduct>,
    outcome: Option<Res<'w, Outcome>>,
    lives: Option<Res<'w, Lives>>,
    rhythm: Option<Res<'w, Rhythm>>,
    keys: Query<'w, 's, (), With<Key>>,
    player: Single<'w, 's, Runner, With<Viewpoint>>,
    robot: Option<Single<'w, 's, Runner, With<MainRival>>>,
    machines: Query<'w, 's, &'static Mover, Without<Intents>>,
}

impl Scoreboard<'_, '_> {
    pub fn hud(&self) -> Hud {
        let rival = match (self.lives.as_deref(), self.rhythm.as_deref(), self.ghost()) {
            (Some(&lives), Some(&rhythm), _) => Rival::Monsters {
                rhythm,
                lives,
                keys_left: self.keys.count(),
                has_caught: *self.phase == Phase::Caught,
            },
            (.., Some(ghost)) => Rival::Ghost { finish: ghost.finish },
            (.., None) => Rival::Robot {
                kind: self.series.setup.robot,
                to_go: self.robot_to_go(),
                moves: self.robot.as_ref().map_or(0, |robot| robot.0.spent()),
            },
        };
        Hud {
            clock: *self.clock,
            caption: self.series.rules().caption(&self.series, &self.words),
            best_of: self.series.setup.best_of,
            wins: self.series.score.wins(),
            player_moves: self.player.0.moves(),
            keys: self.player.0.position().keys,
            is_trapped: self.is_trapped(),
            help: self.help(),
            level: self.level(),
            terms: self.series.terms(),
            is_new_player: self.profile.records.is_empty(),
            rival,
            robot_speed: self.machines.iter().next().map_or(self.series.setup.rival_speed(), |rival| rival.speed),
            conduct: *self.conduct,
        }
    }

    /// `None` until the round is decided.
    pub fn summary(&self) -> Option<Summary> {
        let outcome = self.outcome.as_deref()?;
        let setup = &self.round.setup;
        let series = &self.series;
        let records = &self.profile.records;
        let rival = match outcome.lives {
            Some(lives) => RivalResult::Monsters(lives),
            None => RivalResult::Racer(self.opponent(), self.rivals_time()),
        };
        let this_round = self.this_round.as_deref()?;
        let player_time = self.player.1.map(|finish| finish.0);
        let can_still_finish = *self.phase == Phase::Overtime;
        let can_go_on = !(series.must_finish && can_still_finish);
        let can_watch = can_go_on && series.winner().is_some();
        let terms = series.terms();
        let standing = match self.ghost() {
            Some(_) => self.words.get("practice"),
            None => series.rules().standing(series, this_round.id, records, &self.words),
        };
        let go_on_label = match self.ghost() {
            Some(_) => "race-again",
            None if series.winner().is_some() => terms.go_on_label,
            None => "next-round",
        };
        Some(Summary {
            winner: outcome.winner,
            match_winner: series.winner(),
            ends_a_match: series.winner().is_some() && terms.next == Next::Round && self.ghost().is_none(),
            standing,
            go_on_label,
            copy_label: terms.copy_label,
            player_time,
            rival,
            player_moves: self.player.0.spent(),
            has_terrain: !self.round.board.is_plain(),
            shortest: self.round.shortest,
            medal: self.record().and_then(Medal::of),
            beatable_speed: player_time
                .filter(|_| setup.objective.is_a_race())
                .and_then(|time| beatable(self.round.robot_route(), time)),
            can_still_finish: can_still_finish && !self.is_trapped(),
            can_go_on,
            can_watch,
            can_race_ghost: can_watch
                && setup.objective.is_a_race()
                && standings::fastest_run_on(this_round.maze, records).is_some(),
            can_copy: series.setup.given_maze.is_none(),
        })
    }

    /// `None` outside the campaign, and until the round is recorded.
    pub fn level_result(&self) -> Option<LevelResult> {
        let played = self.level().filter(|_| self.outcome.is_some())?;
        let record = self.record()?;
        let records = &self.profile.records;
        let now = Campaign::of(records);
        let before = Campaign::of(records.iter().filter(|other| other.about.id != record.about.id));
        let is_news = |&world: &WorldName| world > played.level.world && now.is_open(world) && !before.is_open(world);
        Some(LevelResult {
            played,
            verdict: record.verdict.clone(),
            stars: record.stars?,
            best: before.on(played.level).best.map(|(time, _)| time),
            opened: WorldName::ALL.into_iter().find(is_news),
            onward: self.series.rules().onward(record, records),
            can_still_finish: *self.phase == Phase::Overtime,
        })
    }

    pub fn text_to_share(&self) -> Option<String> {
        self.series.rules().text_to_share(self.record()?, &self.profile.records, &self.words)
    }

    fn record(&self) -> Option<&Record> {
        let id = self.this_round.as_deref()?.id;
        self.profile.records.iter().rfind(|record| record.about.id == id)
    }

    fn level(&self) -> Option<LevelInPlay> {
        Some(LevelInPlay { level: self.series.rules().level()?, goals: self.goals.as_deref()?.0 })
    }

    /// The level's own line. Without one, the round begins with the rule of each kind of terrain in turn.
    fn help(&self) -> Option<String> {
        let level = self.series.rules().level().map(|level| &*level.level).or(self.series.setup.level());
        let own = level.and_then(|level| level.help.as_ref()).map(|help| self.words.phrase(help));
        let turn = (self.clock.total.0 / A_RULE_SHOWS_FOR.0) as usize;
        own.or_else(|| self.round.board.mix().kinds().nth(turn).map(|kind| self.words.rule_of(kind)))
    }

    pub fn opponent(&self) -> Opponent {
        Opponent::of(self.round.setup.mode(), self.series.setup.robot, self.ghost().is_some())
    }

    fn is_trapped(&self) -> bool {
        let player = self.player.0;
        player.step().is_none() && self.values.cost(player.position()).is_none()
    }

    fn ghost(&self) -> Option<&Run> {
        self.round.setup.ghosts().next()
    }

    /// The time that the rival took or would have taken.
    fn rivals_time(&self) -> Option<Ticks> {
        let &(robot, finish) = self.robot.as_deref()?;
        let known = finish.map(|finish| finish.0).or(self.ghost().map(|ghost| ghost.finish));
        // How long the Explorer would have needed depends on walls that it has yet to meet.
        known.or_else(|| self.explorer.is_none().then(|| self.clock.race + robot.time_for(self.robot_to_go())))
    }

    /// For the Explorer, what it believes: the truth would tell the player when it had gone wrong.
    fn robot_to_go(&self) -> u32 {
        let to_go = |robot: &Mover| match &self.explorer {
            Some(explorer) => explorer.distance(robot.cell()),
            None => robot.cost_to_go(&self.round.board, &self.values),
        };
        self.robot.as_ref().and_then(|robot| to_go(robot.0)).unwrap_or_default()
    }
}

/// The fastest Oracle, in hundredths, that needs longer than `time` for its `route`.
fn beatable(route: u32, time: Ticks) -> Option<Speed> {
    let hundredths =
        (u64::from(route) * 100 * u64::from(Ticks::PER_SECOND)).div_ceil(time.0.max(1).into()).saturating_sub(1);
    Speed::try_from((hundredths as f64 / 100.0).min(Speed::FASTEST.into())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_robot_that_would_have_drawn_is_not_beaten() {
        assert_eq!(beatable(50, Ticks(1200)), Some(Speed::nearest(4.99)));
        assert_eq!(beatable(50, Ticks(1199)), Some(Speed::nearest(5.0)));
        assert_eq!(beatable(50, Ticks(12_000)), None);
    }
}
